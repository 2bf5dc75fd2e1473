right:
  - name: two comparisons
    edits:
      - replace: ON o.id = p.id
        with: ON p.ts >= o.ts AND p.ts <= o.ts + INTERVAL '10' SECOND AND p.id = o.id
  - name: a right join, measured from the payment
    edits:
      - replace: |-
          FROM orders AS o
          LEFT JOIN payments AS p ON o.id = p.id
        with: |-
          FROM payments AS p
          RIGHT JOIN orders AS o ON o.id = p.id AND o.ts BETWEEN p.ts - INTERVAL '10' SECOND AND p.ts

wrong:
  - name: only an upper bound
    fails: updates
    edits:
      - replace: ON o.id = p.id
        with: ON o.id = p.id AND p.ts <= o.ts + INTERVAL '10' SECOND
  - name: bounds on what is no time attribute
    fails: updates
    edits:
      - replace: ON o.id = p.id
        with: ON o.id = p.id AND TIMESTAMPDIFF(SECOND, o.ts, p.ts) BETWEEN 0 AND 10
  - name: the far end left out
    fails: table
    edits:
      - replace: ON o.id = p.id
        with: ON o.id = p.id AND p.ts >= o.ts AND p.ts < o.ts + INTERVAL '10' SECOND
  - name: a payment before the order counts
    from: solution
    fails: table
    edits:
      - replace: BETWEEN o.ts
        with: BETWEEN o.ts - INTERVAL '10' SECOND
  - name: the bounds in WHERE
    fails: table
    edits:
      - replace: IS NULL
        with: IS NULL AND p.ts BETWEEN o.ts AND o.ts + INTERVAL '10' SECOND
