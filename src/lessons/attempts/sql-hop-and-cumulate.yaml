right:
  - name: the size in seconds, and no alias
    from: solution
    edits:
      - replace: INTERVAL '1' MINUTE
        with: INTERVAL '60' SECOND
      - replace: " AS total"
        with: ""
  - name: named arguments
    edits:
      - replace: |-
          HOP(TABLE sales, DESCRIPTOR(ts),
            INTERVAL '20' SECOND, INTERVAL '1' MINUTE)
        with: |-
          TABLE(CUMULATE(DATA => TABLE sales, TIMECOL => DESCRIPTOR(ts),
            STEP => INTERVAL '20' SECOND, SIZE => INTERVAL '1' MINUTE))

wrong:
  - name: each 20 s by itself
    fails: table
    edits:
      - replace: HOP(
        with: TUMBLE(
      - replace: ", INTERVAL '1' MINUTE"
        with: ""
  - name: a total that goes on for an hour
    from: solution
    fails: table
    edits:
      - replace: "'1' MINUTE"
        with: "'1' HOUR"
  - name: the size before the step
    from: solution
    fails: run
    edits:
      - replace: INTERVAL '20' SECOND, INTERVAL '1' MINUTE
        with: INTERVAL '1' MINUTE, INTERVAL '20' SECOND
  - name: a grouping that updates
    from: solution
    fails: table
    edits:
      - replace: GROUP BY window_start, window_end
        with: GROUP BY window_end
