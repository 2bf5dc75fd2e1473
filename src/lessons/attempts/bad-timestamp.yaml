right:
  - name: a flatMap that drops them first
    from: solution
    edits:
      - replace: ".filter((c) => c.ts <= c.arrival + 5000)"
        with: ".flatMap((c) => (c.ts - c.arrival > 5000 ? [] : [c]))"
  - name: a timestamp that moves no watermark
    edits:
      - replace: "=> click.ts)"
        with: "=> (click.ts > click.arrival + 5000 ? 0 : click.ts))"
wrong:
  - name: a fixed limit
    fails: results
    from: solution
    edits:
      - replace: "c.ts <= c.arrival + 5000"
        with: "c.ts < 90000"
  - name: 1 ms too strict
    fails: results
    from: solution
    edits:
      - replace: "c.ts <= c"
        with: "c.ts < c"
  - name: the user of the bad click
    fails: results
    from: solution
    edits:
      - replace: "c.ts <= c.arrival + 5000"
        with: 'c.user !== "b"'
