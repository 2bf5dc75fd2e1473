right:
  - name: idleness before the assigner
    edits:
      - replace: forMonotonousTimestamps()
        with: forMonotonousTimestamps().withIdleness(Duration.ofMillis(5000))
  - name: idleness added where the source is read
    edits:
      - replace: topic(), watermarks,
        with: topic(), watermarks.withIdleness(Duration.ofSeconds(5)),

wrong:
  - name: a timeout of 4 s
    from: solution
    edits:
      - replace: ofSeconds(5)
        with: ofSeconds(4)
    fails: timing
  - name: one watermark for all partitions, after the source
    edits:
      - replace: env.fromSource(topic(), watermarks, "clicks")
        with: env.fromSource(topic(), WatermarkStrategy.noWatermarks(), "clicks").assignTimestampsAndWatermarks(watermarks)
    fails: timing
