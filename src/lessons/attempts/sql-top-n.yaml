right:
  - name: a subquery with QUALIFY
    edits:
      - replace: FROM scores
        with: FROM (SELECT * FROM scores QUALIFY ROW_NUMBER() OVER (PARTITION BY name ORDER BY ts DESC) = 1)
  - name: a join with each player's latest time
    edits:
      - replace: FROM scores
        with: |-
          FROM scores
          WHERE (name, ts) IN (SELECT name, MAX(ts) FROM scores GROUP BY name)
  - name: a sink that takes updates by place, and so gets no -U
    from: solution
    edits:
      - replace: SELECT * FROM (
        with: |-
          CREATE TABLE board (name STRING, points INT, place BIGINT PRIMARY KEY NOT ENFORCED)
          WITH ('connector' = 'jdbc', 'url' = 'jdbc:mysql://db/game', 'table-name' = 'board');
          INSERT INTO board SELECT * FROM (

wrong:
  - name: each player's best score
    from: solution
    fails: table
    edits:
      - replace: ORDER BY ts DESC
        with: ORDER BY points DESC
  - name: each player's first score
    from: solution
    fails: table
    edits:
      - replace: ORDER BY ts DESC
        with: ORDER BY ts ASC
  - name: the last score to arrive
    fails: table
    edits:
      - replace: FROM scores
        with: FROM (SELECT name, LAST_VALUE(points) AS points FROM scores GROUP BY name)
  - name: a top two for each player
    fails: table
    edits:
      - replace: ORDER BY points
        with: PARTITION BY name ORDER BY points
