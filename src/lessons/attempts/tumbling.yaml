right:
  - name: the same offset, counted forwards
    from: solution
    edits:
      - replace: "ofHours(-8)"
        with: "ofHours(16)"
  - name: timestamps moved to local time
    edits:
      - replace: "Date.parse(sale.time)"
        with: "Date.parse(sale.time) + 8 * 3_600_000"
wrong:
  - name: the wrong sign
    fails: results
    from: solution
    edits:
      - replace: "ofHours(-8)"
        with: "ofHours(8)"
  - name: an hour out
    fails: results
    from: solution
    edits:
      - replace: "ofHours(-8)"
        with: "ofHours(-7)"
