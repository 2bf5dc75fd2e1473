right:
  - name: the keys in another order, and TABLE around the call
    edits:
      - replace: GROUP BY window_start, page
        with: GROUP BY page, window_end, window_start
      - replace: FROM TUMBLE(
        with: FROM TABLE(TUMBLE(
      - replace: "'10' SECOND)"
        with: "'10' SECOND))"
  - name: the older window in GROUP BY
    edits:
      - replace: |-
          SELECT window_start, page, COUNT(*) AS hits
          FROM TUMBLE(TABLE clicks, DESCRIPTOR(ts),
            INTERVAL '10' SECOND)
          GROUP BY window_start, page;
        with: |-
          SELECT TUMBLE_START(ts, INTERVAL '10' SECOND), page, COUNT(page)
          FROM clicks
          GROUP BY TUMBLE(ts, INTERVAL '10' SECOND), page;

wrong:
  - name: window_time in place of window_end
    fails: table
    edits:
      - replace: GROUP BY window_start, page
        with: GROUP BY window_start, window_time, page
  - name: the open window is filtered out, and the rest still update
    fails: updates
    edits:
      - replace: GROUP BY window_start, page
        with: |-
          WHERE window_start < TIMESTAMP '2026-03-01 12:00:20'
          GROUP BY window_start, page
  - name: a watermark that waits longer
    from: solution
    fails: table
    edits:
      - replace: INTERVAL '2' SECOND
        with: INTERVAL '3' SECOND
  - name: windows of another size
    from: solution
    fails: table
    edits:
      - replace: "'10' SECOND"
        with: "'5' SECOND"
