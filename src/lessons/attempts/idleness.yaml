right:
  - name: milliseconds
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofMillis(5000)"
  - name: idleness before the assigner
    edits:
      - replace: ".withTimestampAssigner"
        with: ".withIdleness(Duration.ofSeconds(5)).withTimestampAssigner"
wrong:
  - name: sooner
    fails: timing
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofSeconds(4)"
  - name: later
    fails: timing
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofSeconds(6)"
  - name: two partitions
    fails: timing
    edits:
      - replace: "partitions: 3"
        with: "partitions: 2"
  - name: an input that ends
    fails: results
    edits:
      - replace: "bounded: false"
        with: "bounded: true"
