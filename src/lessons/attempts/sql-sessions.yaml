right:
  - name: the first click as the start
    from: solution
    edits:
      - replace: SELECT name, window_start
        with: SELECT name, MIN(ts)
  - name: the older window in GROUP BY
    edits:
      - replace: |-
          SELECT name, window_start, COUNT(*) AS hits
          FROM SESSION(TABLE clicks,
            DESCRIPTOR(ts), INTERVAL '5' SECOND)
          GROUP BY name, window_start, window_end;
        with: |-
          SELECT name, SESSION_START(ts, INTERVAL '5' SECOND), COUNT(*)
          FROM clicks
          GROUP BY name, SESSION(ts, INTERVAL '5' SECOND);

wrong:
  - name: a shorter gap for everybody
    fails: table
    edits:
      - replace: "'5' SECOND"
        with: "'2' SECOND"
  - name: a shorter gap for each person
    from: solution
    fails: table
    edits:
      - replace: "'5' SECOND"
        with: "'4' SECOND"
  - name: a longer gap for each person
    from: solution
    fails: tableTiming
    edits:
      - replace: "'5' SECOND"
        with: "'6' SECOND"
