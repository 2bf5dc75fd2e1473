right:
  - name: the strategy given to the source
    edits:
      - replace: WatermarkStrategy.noWatermarks()
        with: watermarks
      - replace: .assignTimestampsAndWatermarks(watermarks)
        with: ""
  - name: one subtask for the first map
    edits:
      - replace: inLowerCase)
        with: inLowerCase).setParallelism(1)

wrong:
  - name: no lower case
    edits:
      - replace: .map(Click::inLowerCase)
        with: ""
    fails: results
  - name: the whole job at parallelism 1
    edits:
      - replace: env.setParallelism(2)
        with: env.setParallelism(1)
    fails: subtasks
  - name: idleness
    edits:
      - replace: -> click.ts)
        with: -> click.ts).withIdleness(Duration.ofSeconds(1))
    fails: results
