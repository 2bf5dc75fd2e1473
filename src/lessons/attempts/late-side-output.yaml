right:
  - name: the test inside the window function
    edits:
      - replace: |-
          out.collect([user, clicks.length]))
            .filter(([, n]) => n >= 2);
        with: "clicks.length >= 2 && out.collect([user, clicks.length]));"
  - name: a name for each stream
    edits:
      - replace: "const counts = env"
        with: "const windows = env"
      - replace: "\n  .filter(([, n]) => n >= 2);"
        with: |-
          ;
          const counts = windows.filter(([, n]) => n >= 2);
      - replace: "counts.getSideOutput"
        with: "windows.getSideOutput"
wrong:
  - name: no filter
    fails: results
    edits:
      - replace: "\n  .filter(([, n]) => n >= 2);"
        with: ";"
  - name: late clicks that are changed
    fails: results
    from: solution
    edits:
      - replace: "(late).print"
        with: "(late).map((click) => click.user).print"
  - name: lateness for the side output
    fails: results
    edits:
      - replace: ".sideOutputLateData"
        with: ".allowedLateness(Duration.ofSeconds(5)).sideOutputLateData"
