right:
  - name: the older timeWindow
    edits:
      - replace: '} from "tidemark";'
        with: "  Time,\n} from \"tidemark\";"
      - replace: |-
          .window(TumblingProcessingTimeWindows.of(
              Duration.ofSeconds(10)))
        with: ".timeWindow(Time.seconds(10))"
  - name: a bound too
    from: solution
    edits:
      - replace: ".forMonotonousTimestamps()"
        with: ".forBoundedOutOfOrderness(Duration.ofSeconds(1))"
wrong:
  - name: a shorter window on the clock
    fails: results
    edits:
      - replace: "ofSeconds(10)"
        with: "ofSeconds(1)"
  - name: the arrival as the timestamp
    fails: results
    from: solution
    edits:
      - replace: "=> click.ts"
        with: "=> click.arrival"
  - name: a slower replay
    fails: results
    edits:
      - replace: "=> click.arrival"
        with: "=> click.ts"
