right:
  - name: two filters
    edits:
      - replace: |-
          if (row.amount >= 0) out.collect(row);
              else ctx.output(tag, [row.user, row.amount]);
        with: "out.collect(row);"
      - replace: "sales.print"
        with: "sales.filter(([, n]) => n >= 0).print"
      - replace: "sales.getSideOutput(tag)"
        with: "sales.filter(([, n]) => n < 0)"
  - name: no map between
    edits:
      - replace: "out.collect(row)"
        with: "out.collect([row.user, row.amount])"
      - replace: |-
          checked
            .map((row) => [row.user, row.amount]);
        with: "checked;"
wrong:
  - name: zero as a refund
    fails: results
    from: solution
    edits:
      - replace: ">= 0"
        with: "> 0"
  - name: the sinks swapped
    fails: results
    from: solution
    edits:
      - replace: 'sales.print("sale")'
        with: 'sales.print("refund")'
      - replace: '(tag).print("refund")'
        with: '(tag).print("sale")'
