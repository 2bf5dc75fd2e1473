right:
  - name: a smaller drift
    from: solution
    edits: [{ replace: '"sales", Duration.ofSeconds(10)', with: '"sales", Duration.ofSeconds(2)' }]
  - name: another group, and more frequent updates
    from: solution
    edits:
      [{ replace: '"sales", Duration.ofSeconds(10)', with: '"all", Duration.ofSeconds(8), Duration.ofMillis(400)' }]
wrong:
  - name: a group for each source
    from: solution
    edits: [{ replace: '"sales"', with: file }]
    fails: openWindows
  - name: a drift of several windows
    from: solution
    edits: [{ replace: '"sales", Duration.ofSeconds(10)', with: '"sales", Duration.ofSeconds(30)' }]
    fails: openWindows
  - name: alignment after the source, where nothing can pause
    from: solution
    edits:
      - replace: env.fromSource(topic, watermarks, file)
        with: env.fromSource(topic, WatermarkStrategy.noWatermarks(), file).assignTimestampsAndWatermarks(watermarks)
    fails: openWindows
  - name: idleness, though no source is silent
    edits: [{ replace: "sale.ts);", with: "sale.ts).withIdleness(Duration.ofSeconds(2));" }]
    fails: openWindows
  - name: longer windows
    edits: [{ replace: Duration.ofSeconds(10), with: Duration.ofSeconds(30) }]
    fails: results
