right:
  - name: the bound in milliseconds
    edits:
      - replace: forMonotonousTimestamps()
        with: forBoundedOutOfOrderness(Duration.ofMillis(4000))
  - name: the generator that the strategy uses
    edits:
      - replace: forMonotonousTimestamps()
        with: forGenerator(context -> new BoundedOutOfOrdernessWatermarks<>(Duration.ofSeconds(4)))

wrong:
  - name: a bound of 3 s
    from: solution
    edits:
      - replace: ofSeconds(4)
        with: ofSeconds(3)
    fails: results
  - name: a bound of 5 s
    from: solution
    edits:
      - replace: ofSeconds(4)
        with: ofSeconds(5)
    fails: timing
  - name: allowed lateness in place of a bound
    edits:
      - replace: .sum(1)
        with: .allowedLateness(Duration.ofSeconds(4)).sum(1)
    fails: results
