right:
  - name: a second filter, before the strategy
    edits:
      - replace: .assignT
        with: .filter(c -> c.ts - c.received <= 5000).assignT
  - name: an assigner that gives a bad click no time
    edits:
      - replace: -> c.ts)
        with: "-> c.ts <= c.received + 5000 ? c.ts : 0)"

wrong:
  - name: the strategy given to the source
    edits:
      - replace: WatermarkStrategy.noWatermarks()
        with: watermarks
      - replace: .assignTimestampsAndWatermarks(watermarks)
        with: ""
    fails: results
  - name: a fixed limit on timestamps
    from: solution
    edits:
      - replace: click.received + 5000
        with: 60_000
    fails: results
