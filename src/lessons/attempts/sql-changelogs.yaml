right:
  - name: a view, with other names
    edits:
      - replace: |-
          SELECT SUM(price) AS total
          FROM bids;
        with: |-
          CREATE VIEW tops AS SELECT MAX(price) AS p FROM bids GROUP BY item;
          SELECT SUM(p) FROM tops;
  - name: a top 1 for each item
    edits:
      - replace: FROM bids;
        with: |-
          FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY item ORDER BY price DESC) AS n FROM bids)
          WHERE n = 1;
  - name: written to a sink
    from: solution
    edits:
      - replace: SELECT SUM(best)
        with: |-
          CREATE TABLE earnings (total INT) WITH ('connector' = 'print');
          INSERT INTO earnings SELECT SUM(best)

wrong:
  - name: a row for each item
    fails: table
    edits:
      - replace: |-
          SELECT SUM(price) AS total
          FROM bids;
        with: SELECT MAX(price) FROM bids GROUP BY item;
  - name: equal best bids count once
    from: solution
    fails: table
    edits:
      - replace: SUM(best)
        with: SUM(DISTINCT best)
  - name: the latest bid, not the highest
    from: solution
    fails: table
    edits:
      - replace: MAX(price)
        with: LAST_VALUE(price)
  - name: one aggregate inside another
    fails: run
    edits:
      - replace: SUM(price)
        with: SUM(MAX(price))
  - name: a view that nothing reads
    from: solution
    fails: table
    edits:
      - replace: SELECT SUM(best)
        with: CREATE VIEW earnings AS SELECT SUM(best)
