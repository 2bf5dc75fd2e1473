right:
  - name: the lateness in milliseconds
    from: solution
    edits:
      - replace: ofSeconds(5)
        with: ofMillis(5000)
  - name: reduce in place of sum
    from: solution
    edits:
      - replace: .sum(1)
        with: .reduce((a, b) -> Tuple2.of(a.f0, a.f1 + b.f1))

wrong:
  - name: all 7 s as lateness, on top of the bound
    from: solution
    edits:
      - replace: ofSeconds(5)
        with: ofSeconds(7)
    fails: results
  - name: a smaller bound, with no lateness
    edits:
      - replace: ofSeconds(7)
        with: ofSeconds(2)
    fails: results
