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
  - name: 1 ms too little
    from: solution
    edits:
      - replace: ofSeconds(4)
        with: ofMillis(3999)
    fails: results
  - name: 1 ms too much
    from: solution
    edits:
      - replace: ofSeconds(4)
        with: ofMillis(4001)
    fails: afterRows
  - name: allowed lateness in place of a bound
    edits:
      - replace: .sum(1)
        with: .allowedLateness(Duration.ofSeconds(4)).sum(1)
    fails: results
