right:
  - name: the strategy given to the source
    edits:
      - replace: WatermarkStrategy.noWatermarks()
        with: watermarks
      - replace: .assignTimestampsAndWatermarks(watermarks)
        with: ""
  - name: one subtask up to the window
    edits:
      - replace: env.setParallelism(2)
        with: env.setParallelism(1)
      - replace: .sum(1)
        with: .sum(1).setParallelism(2)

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
    fails: parallelism
