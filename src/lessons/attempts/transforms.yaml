right:
  - name: one flatMap with a collector
    edits:
      - replace: |-
          .map((line) => line.split(" "))
            .filter((word) => !word.includes("#"))
            .map((word) => [word, 1])
        with: |-
          .flatMap((line, out) => {
            for (const word of line.split(" "))
              if (word.includes("#")) out.collect([word, 1]);
          })
  - name: regular expressions
    from: solution
    edits:
      - replace: 'split(" ")'
        with: "split(/\\s+/)"
      - replace: 'word.includes("#")'
        with: "/#/.test(word)"
wrong:
  - name: only words that start with the sign
    fails: results
    from: solution
    edits:
      - replace: "includes"
        with: "startsWith"
  - name: each word once a line
    fails: results
    from: solution
    edits:
      - replace: 'line.split(" ")'
        with: '[...new Set(line.split(" "))]'
  - name: only one of the two mistakes
    fails: results
    edits:
      - replace: ".map((line)"
        with: ".flatMap((line)"
