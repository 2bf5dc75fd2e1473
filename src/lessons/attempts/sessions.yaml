right:
  - name: a gap from a function
    from: solution
    edits:
      - replace: |-
          withGap(
              Duration.ofSeconds(10))
        with: "withDynamicGap(() => 10_000)"
  - name: reduce for sum
    from: solution
    edits:
      - replace: ".sum(1)"
        with: ".reduce((x, y) => [x[0], x[1] + y[1]])"
wrong:
  - name: a gap that is 1 ms short
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(10)"
        with: "ofMillis(9999)"
  - name: a gap that is 1 ms long
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(10)"
        with: "ofMillis(10_001)"
  - name: longer tumbling windows
    fails: results
    edits:
      - replace: "ofSeconds(10)"
        with: "ofSeconds(24)"
