right:
  - name: no aliases
    edits:
      - replace: |-
          SELECT o.id, p.price
          FROM orders AS o
          LEFT JOIN prices AS p
            ON o.item = p.item;
        with: |-
          SELECT id, price FROM orders
          LEFT OUTER JOIN prices FOR SYSTEM_TIME AS OF orders.ts ON prices.item = orders.item;
  - name: a view of the orders
    from: solution
    edits:
      - replace: SELECT o.id
        with: |-
          CREATE VIEW placed AS SELECT ts, item, id FROM orders;
          SELECT o.id
      - replace: FROM orders AS o
        with: FROM placed AS o

wrong:
  - name: an inner join, which loses an order with no price
    from: solution
    fails: table
    edits:
      - replace: LEFT JOIN
        with: JOIN
  - name: a regular join with the earlier prices
    fails: table
    edits:
      - replace: = p.item
        with: = p.item AND p.ts <= o.ts
  - name: as of the price's own time
    from: solution
    fails: run
    edits:
      - replace: AS OF o.ts
        with: AS OF p.ts
