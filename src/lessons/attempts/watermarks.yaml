right:
  - name: milliseconds
    from: solution
    edits:
      - replace: "ofSeconds(4)"
        with: "ofMillis(4000)"
  - name: a generator that does not wait for the tick
    edits:
      - replace: '} from "tidemark";'
        with: "  Watermark,\n} from \"tidemark\";"
      - replace: ".forMonotonousTimestamps()"
        with: |-
          .forGenerator(() => ({
            onEvent: (click, ts, output) => output.emitWatermark(new Watermark(ts - 4001)),
            onPeriodicEmit() {},
          }))
wrong:
  - name: 1 ms too little
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(4)"
        with: "ofMillis(3999)"
  - name: 1 ms too much
    fails: afterRows
    from: solution
    edits:
      - replace: "ofSeconds(4)"
        with: "ofMillis(4001)"
  - name: a generous bound
    fails: afterRows
    from: solution
    edits:
      - replace: "ofSeconds(4)"
        with: "ofSeconds(10)"
  - name: allowed lateness for a bound
    fails: results
    edits:
      - replace: ".sum(1)"
        with: ".allowedLateness(Duration.ofSeconds(4)).sum(1)"
