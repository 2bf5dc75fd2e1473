right:
  - name: the shortest time that is safe
    from: solution
    edits:
      - replace: "'20 s'"
        with: "'11 s'"
  - name: the longest time that is safe
    from: solution
    edits:
      - replace: "'20 s'"
        with: "'29 s'"
  - name: a hint for both tables
    edits:
      - replace: SELECT o.drink
        with: SELECT /*+ STATE_TTL('o' = '15s', 'p' = '15s') */ o.drink
  - name: an interval join on processing time
    edits:
      - replace: drink STRING
        with: drink STRING, seen AS PROCTIME()
      - replace: amount INT
        with: amount INT, seen AS PROCTIME()
      - replace: = p.ticket
        with: |-
          = p.ticket
          AND p.seen BETWEEN o.seen - INTERVAL '10' SECOND AND o.seen + INTERVAL '10' SECOND

wrong:
  - name: too short for a slow payment
    from: solution
    fails: table
    edits:
      - replace: "'20 s'"
        with: "'8 s'"
  - name: too long for a number that is soon used again
    from: solution
    fails: table
    edits:
      - replace: "'20 s'"
        with: "'35 s'"
  - name: only the orders are forgotten
    fails: table
    edits:
      - replace: SELECT o.drink
        with: SELECT /*+ STATE_TTL('o' = '15s') */ o.drink
  - name: a setting after the query
    fails: table
    edits:
      - replace: = p.ticket;
        with: |-
          = p.ticket;
          SET 'table.exec.state.ttl' = '20 s';
