right:
  - name: the gap in milliseconds
    from: solution
    edits:
      - replace: ofSeconds(10)
        with: ofMillis(10_000)
  - name: a dynamic gap that is always 10 s
    from: solution
    edits:
      - replace: |-
          withGap(
                  Duration.ofSeconds(10))
        with: withDynamicGap(pair -> 10_000L)

wrong:
  - name: a gap that is 1 ms short
    from: solution
    edits:
      - replace: ofSeconds(10)
        with: ofMillis(9999)
    fails: results
  - name: sessions in processing time
    from: solution
    edits:
      - replace: EventTimeSessionWindows
        with: ProcessingTimeSessionWindows
    fails: results
