right:
  - name: one subtask up to the window
    edits:
      - replace: "env.setParallelism(2)"
        with: "env.setParallelism(1)"
      - replace: ".sum(1)"
        with: ".sum(1).setParallelism(2)"
  - name: one subtask for the map and the watermarks
    edits:
      - replace: |-
          }))
            .assignTimestampsAndWatermarks(watermarks)
        with: |-
          })).setParallelism(1)
            .assignTimestampsAndWatermarks(watermarks).setParallelism(1)
  - name: one subtask for the sink too
    from: solution
    edits:
      - replace: ".print()"
        with: ".print().setParallelism(1)"
wrong:
  - name: one subtask for everything
    fails: parallelism
    edits:
      - replace: "env.setParallelism(2)"
        with: "env.setParallelism(1)"
  - name: a window with one subtask, and results dealt out again
    fails: parallelism
    from: solution
    edits:
      - replace: ".sum(1)"
        with: ".sum(1).setParallelism(1).keyBy(([user]) => user)"
  - name: names left as they are
    fails: results
    from: solution
    edits:
      - replace: ".toLowerCase()"
        with: ""
  - name: idleness
    fails: results
    edits:
      - replace: "=> click.ts);"
        with: "=> click.ts).withIdleness(Duration.ofSeconds(10));"
