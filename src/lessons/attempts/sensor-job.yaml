right:
  - name: milliseconds from the start
    edits:
      - replace: "r.id, r.ts,"
        with: "r.id, r.ts * 1000,"
  - name: today's strategy
    edits:
      - replace: '} from "tidemark";'
        with: "  Duration,\n  WatermarkStrategy,\n} from \"tidemark\";"
      - replace: "new ReadingTime(Time.seconds(1))"
        with: |-
          WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofSeconds(1))
            .withTimestampAssigner(([, ts]) => ts * 1000)
wrong:
  - name: every length made a thousand times shorter
    fails: windows
    edits:
      - replace: "ReadingTime(Time.seconds(1))"
        with: "ReadingTime(Time.milliseconds(2))"
      - replace: "Time.seconds(10), Time.seconds(3)"
        with: "Time.milliseconds(10), Time.milliseconds(3)"
      - replace: "Time.minutes(1)"
        with: "Time.milliseconds(60)"
  - name: an input that ends
    fails: results
    edits:
      - replace: "bounded: false"
        with: "bounded: true"
  - name: a larger bound
    fails: results
    from: solution
    edits:
      - replace: "ReadingTime(Time.seconds(1))"
        with: "ReadingTime(Time.seconds(2))"
  - name: a smaller bound
    fails: results
    from: solution
    edits:
      - replace: "ReadingTime(Time.seconds(1))"
        with: "ReadingTime(Time.seconds(0))"
