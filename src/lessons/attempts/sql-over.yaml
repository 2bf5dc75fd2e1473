right:
  - name: a named window
    edits:
      - replace: |-
          OVER (
            ORDER BY ts
            ROWS BETWEEN 2 PRECEDING
              AND CURRENT ROW) AS recent
          FROM payments;
        with: |-
          OVER w
          FROM payments
          WINDOW w AS (PARTITION BY card ORDER BY ts RANGE INTERVAL '10' SECOND PRECEDING);
  - name: a sum of ones
    from: solution
    edits:
      - replace: COUNT(*)
        with: SUM(1)
  - name: an interval join of the table with itself
    edits:
      - replace: |-
          COUNT(*) OVER (
            ORDER BY ts
            ROWS BETWEEN 2 PRECEDING
              AND CURRENT ROW) AS recent
          FROM payments;
        with: |-
          COUNT(*)
          FROM payments
          JOIN (SELECT card AS c, ts AS t FROM payments) ON c = card AND t BETWEEN ts - INTERVAL '10' SECOND AND ts
          GROUP BY card, amount, ts;

wrong:
  - name: still the last three rows
    fails: table
    edits:
      - replace: ORDER BY ts
        with: PARTITION BY card ORDER BY ts
  - name: still all cards together
    from: solution
    fails: table
    edits:
      - replace: "PARTITION BY card "
        with: ""
  - name: the far end left out
    from: solution
    fails: table
    edits:
      - replace: "'10' SECOND"
        with: "'9.999' SECOND"
  - name: a frame that is too long
    from: solution
    fails: table
    edits:
      - replace: "'10' SECOND"
        with: "'11' SECOND"
