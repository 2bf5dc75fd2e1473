right:
  - name: clearing before the result is emitted
    from: solution
    edits:
      - replace: |-
          out.collect([ctx.getCurrentKey(), total]);
              this.total.clear();
        with: |-
          this.total.clear();
          out.collect([ctx.getCurrentKey(), total]);
  - name: an update to null
    from: solution
    edits:
      - replace: "this.total.clear()"
        with: "this.total.update(null)"
wrong:
  - name: clearing, but a timer for every order
    fails: results
    edits:
      - replace: "total]);"
        with: |-
          total]);
          this.total.clear();
  - name: one timer, but no clearing
    fails: results
    from: solution
    edits:
      - replace: "this.total.clear();"
        with: ""
  - name: a total of 0 taken for no bill
    fails: results
    from: solution
    edits:
      - replace: "old === null"
        with: "!old"
  - name: a bill that is due 1 s late
    fails: results
    from: solution
    edits:
      - replace: "ts + 5000"
        with: "ts + 6000"
