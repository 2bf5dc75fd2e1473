right:
  - name: reduce
    edits:
      - replace: ".min(2)"
        with: ".reduce((x, y) => (y[2] < x[2] ? y : x))"
  - name: minBy that is told to keep the first
    edits:
      - replace: ".min(2)"
        with: ".minBy(2, true)"
wrong:
  - name: reduce that keeps the later on a tie
    fails: results
    edits:
      - replace: ".min(2)"
        with: ".reduce((x, y) => (x[2] < y[2] ? x : y))"
  - name: a key for each shop
    fails: results
    edits:
      - replace: "([item]) => item"
        with: "([item, shop]) => [item, shop]"
