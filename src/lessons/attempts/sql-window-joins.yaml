right:
  - name: the bounds the other way round, and TABLE around a call
    from: solution
    edits:
      - replace: g.window_end = a.window_end
        with: a.window_end = g.window_end
      - replace: JOIN TUMBLE(
        with: INNER JOIN TABLE(TUMBLE(
      - replace: SECOND) AS a
        with: SECOND)) AS a
  - name: EXISTS
    from: solution
    edits:
      - replace: JOIN TUMBLE(
        with: WHERE EXISTS (SELECT * FROM TUMBLE(
      - replace: AS a ON
        with: AS a WHERE
      - replace: = a.window_end;
        with: = a.window_end);

wrong:
  - name: only the start, which is a regular join
    from: solution
    fails: tableTiming
    edits:
      - replace: AND g.window_end = a.window_end
        with: ""
  - name: an interval join
    fails: tableTiming
    edits:
      - replace: = a.word
        with: = a.word AND g.ts BETWEEN a.ts AND a.ts + INTERVAL '9' SECOND
  - name: a left join, which emits everybody
    from: solution
    fails: table
    edits:
      - replace: JOIN TUMBLE
        with: LEFT JOIN TUMBLE
