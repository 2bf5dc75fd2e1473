right:
  - name: a count field, reduce and map
    edits:
      - replace: "order.amount])"
        with: "order.amount, 1])"
      - replace: ".reduce((x, y) => [x[0], (x[1] + y[1]) / 2])"
        with: |-
          .reduce((x, y) => [x[0], x[1] + y[1], x[2] + y[2]])
          .map(([user, sum, n]) => [user, sum / n])
  - name: an accumulator that is changed in place, and a window function for the key
    edits:
      - replace: ".reduce((x, y) => [x[0], (x[1] + y[1]) / 2])"
        with: |-
          .aggregate({
            createAccumulator: () => [0, 0],
            add([, amount], acc) { acc[0] += amount; acc[1]++; return acc; },
            getResult: ([sum, n]) => sum / n,
          }, (user, ctx, [average], out) => out.collect([user, average]))
  - name: the pair printed as a string
    from: solution
    edits: [{ replace: .print(), with: ".map(([user, mean]) => `(${user},${mean})`).print()" }]
wrong:
  - name: a full-window function
    fails: incremental
    edits:
      - replace: ".reduce((x, y) => [x[0], (x[1] + y[1]) / 2])"
        with: |-
          .process((user, ctx, all, out) =>
            out.collect([user, all.reduce((sum, r) => sum + r[1], 0) / all.length]))
  - name: an accumulator that lists the records
    fails: smallAccumulator
    edits:
      - replace: ".reduce((x, y) => [x[0], (x[1] + y[1]) / 2])"
        with: |-
          .aggregate({
            createAccumulator: () => [],
            add(record, all) { all.push(record); return all; },
            getResult: (all) => [all[0][0], all.reduce((sum, r) => sum + r[1], 0) / all.length],
          })
  - name: a reduce that joins lists
    fails: smallAccumulator
    edits:
      - replace: "order.amount])"
        with: "[order.amount]])"
      - replace: ".reduce((x, y) => [x[0], (x[1] + y[1]) / 2])"
        with: |-
          .reduce((x, y) => [x[0], [...x[1], ...y[1]]])
          .map(([user, all]) => [user, all.reduce((x, y) => x + y) / all.length])
  - name: a reduce that joins texts
    fails: smallAccumulator
    edits:
      - replace: "order.amount])"
        with: "`${order.amount}`])"
      - replace: ".reduce((x, y) => [x[0], (x[1] + y[1]) / 2])"
        with: |-
          .reduce((x, y) => [x[0], `${x[1]} ${y[1]}`])
          .map(([user, text]) => [user, text.split(" ").reduce((x, y) => x + +y, 0) / text.split(" ").length])
  - name: a fixed count
    fails: results
    from: solution
    edits:
      - replace: "sum / n"
        with: "sum / 3"
