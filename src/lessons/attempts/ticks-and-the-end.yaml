right:
  - name: at each record and at ticks
    edits:
      - replace: "max = Math.max(max, ts);"
        with: |-
          max = Math.max(max, ts);
          output.emitWatermark(new Watermark(max - 1));
  - name: no maximum, since a watermark never moves back
    from: solution
    edits:
      - replace: "max - 1"
        with: "ts - 1"
wrong:
  - name: before the maximum is updated
    fails: results
    edits:
      - replace: "max = Math.max(max, ts);"
        with: |-
          output.emitWatermark(new Watermark(max - 1));
          max = Math.max(max, ts);
  - name: no millisecond behind
    fails: results
    from: solution
    edits:
      - replace: "max - 1"
        with: "max"
  - name: two milliseconds behind
    fails: results
    from: solution
    edits:
      - replace: "max - 1"
        with: "max - 2"
  - name: quicker ticks
    fails: results
    edits:
      - replace: "const watermarks"
        with: |-
          env.getConfig().setAutoWatermarkInterval(1);
          const watermarks
