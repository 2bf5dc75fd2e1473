right:
  - name: the size in milliseconds
    from: solution
    edits:
      - replace: ofSeconds(15)
        with: ofMillis(15_000)
  - name: an offset of zero
    from: solution
    edits:
      - replace: Duration.ofSeconds(5)
        with: Duration.ofSeconds(5), Duration.ZERO

wrong:
  - name: a size of 10 s
    from: solution
    edits:
      - replace: ofSeconds(15)
        with: ofSeconds(10)
    fails: results
  - name: a slide as long as the size
    edits:
      - replace: ofSeconds(5)
        with: ofSeconds(15)
    fails: results
