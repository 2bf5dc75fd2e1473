right:
  - name: sliding windows whose slide is their size
    edits:
      - replace: TumblingProcessingTimeWindows.of(
        with: SlidingEventTimeWindows.of(Duration.ofSeconds(10),
  - name: event time, with a bound on disorder
    from: solution
    edits:
      - replace: forMonotonousTimestamps()
        with: forBoundedOutOfOrderness(Duration.ofSeconds(1))

wrong:
  - name: processing-time windows cut to fit this replay
    edits:
      - replace: ofSeconds(10)
        with: ofMillis(1600)
    fails: results
  - name: ingestion time
    from: solution
    edits:
      - replace: -> c.ts
        with: -> System.currentTimeMillis()
    fails: results
