right:
  - name: milliseconds
    from: solution
    edits:
      - replace: "ofSeconds(15)"
        with: "ofMillis(15_000)"
  - name: the older timeWindow
    edits:
      - replace: '} from "tidemark";'
        with: "  Time,\n} from \"tidemark\";"
      - replace: |-
          .window(SlidingEventTimeWindows.of(
              Duration.ofSeconds(5),
              Duration.ofSeconds(15)))
        with: ".timeWindow(Time.seconds(15), Time.seconds(5))"
wrong:
  - name: no gaps, but no overlap
    fails: results
    edits:
      - replace: "ofSeconds(5)"
        with: "ofSeconds(15)"
  - name: a size of 10 s
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(15)"
        with: "ofSeconds(10)"
  - name: a size of 16 s
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(15)"
        with: "ofSeconds(16)"
