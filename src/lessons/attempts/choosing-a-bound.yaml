right:
  - name: the bound in milliseconds
    edits: [{ replace: Duration.ofSeconds(1)), with: Duration.ofMillis(6000)) }]
  - name: the bound in a constant
    edits:
      - { replace: Duration.ofSeconds(1)), with: bound) }
      - { replace: "const watermarks", with: "const bound = Duration.ofSeconds(6);\nconst watermarks" }
wrong:
  - name: the bound that loses one row of the sample, by luck
    edits: [{ replace: Duration.ofSeconds(1)), with: Duration.ofSeconds(3)) }]
    fails: results
  - name: a second too little
    edits: [{ replace: Duration.ofSeconds(1)), with: Duration.ofSeconds(5)) }]
    fails: results
  - name: a second too much
    edits: [{ replace: Duration.ofSeconds(1)), with: Duration.ofSeconds(7)) }]
    fails: promptness
  - name: the bound that keeps every row
    edits: [{ replace: Duration.ofSeconds(1)), with: Duration.ofSeconds(30)) }]
    fails: results
  - name: a millisecond too little
    edits: [{ replace: Duration.ofSeconds(1)), with: Duration.ofMillis(5999)) }]
    fails: results
  - name: a millisecond too much
    edits: [{ replace: Duration.ofSeconds(1)), with: Duration.ofMillis(6001)) }]
    fails: promptness
