right:
  - name: milliseconds
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofMillis(5000)"
  - name: a window function that looks at the timestamps
    edits:
      - replace: "sale.amount])"
        with: "sale.amount, sale.ts])"
      - replace: |-
          .evictor(CountEvictor.of(5))
            .sum(1)
        with: |-
          .process((shop, ctx, sales, out) => {
            const recent = sales.filter((sale) => sale[2] > sales.at(-1)[2] - 5000);
            out.collect([shop, recent.reduce((sum, sale) => sum + sale[1], 0)]);
          })
wrong:
  - name: 1 ms too long
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofMillis(5001)"
  - name: 1 ms too short
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(5)"
        with: "ofMillis(4999)"
  - name: eviction after the function
    fails: results
    from: solution
    edits:
      - replace: "ofSeconds(5))"
        with: "ofSeconds(5), true)"
