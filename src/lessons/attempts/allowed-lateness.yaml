right:
  - name: milliseconds
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofMillis(5000)"
  - name: a generator that does not wait for the tick
    from: solution
    edits:
      - replace: '} from "tidemark";'
        with: "  Watermark,\n} from \"tidemark\";"
      - replace: ".forBoundedOutOfOrderness(Duration.ofSeconds(2))"
        with: |-
          .forGenerator(() => ({
            onEvent: (click, ts, output) => output.emitWatermark(new Watermark(ts - 2001)),
            onPeriodicEmit() {},
          }))
wrong:
  - name: all 7 s as lateness, after the bound
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofSeconds(7)"
  - name: the two swapped
    fails: results
    from: solution
    edits:
      - replace: "Orderness(Duration.ofSeconds(2))"
        with: "Orderness(Duration.ofSeconds(5))"
      - replace: "Lateness(Duration.ofSeconds(5))"
        with: "Lateness(Duration.ofSeconds(2))"
  - name: no lateness
    fails: results
    edits:
      - replace: "ofSeconds(7)"
        with: "ofSeconds(2)"
  - name: 1 ms too little lateness
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofMillis(4999)"
