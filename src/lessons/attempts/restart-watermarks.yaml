right:
  - name: the reported windows in a map
    edits:
      - { replace: "  ValueStateDescriptor,", with: "  MapStateDescriptor," }
      - replace: out.collect(
        with: |-
          const reported = ctx.globalState().getMapState(new MapStateDescriptor("reported"));
          if (reported.contains(end)) return;
          reported.put(end, true);
          out.collect(
  - name: a filter with state after the window
    edits:
      - { replace: "  Duration,", with: "  Duration, RichFilterFunction," }
      - replace: .print();
        with: |-
          .keyBy(([user]) => user)
          .filter(new (class extends RichFilterFunction {
            open() { this.last = this.getRuntimeContext().getState(new ValueStateDescriptor("last")); }
            filter([, end]) {
              const isLater = end > (this.last.value() ?? 0);
              if (isLater) this.last.update(end);
              return isLater;
            }
          })())
          .print();
  - name: the window's own state, which stays since nothing clears it
    from: solution
    edits: [{ replace: globalState, with: windowState }]
wrong:
  - name: only the very last window is remembered
    from: solution
    edits: [{ replace: "end <= (", with: "end === (" }]
    fails: committed
  - name: a variable of the script, which a restart loses
    edits:
      - { replace: "const env =", with: "const reported = new Set<string>();\nconst env =" }
      - replace: out.collect(
        with: "if (reported.has(user + end)) return;\nreported.add(user + end);\nout.collect("
    fails: committed
  - name: a check of each row against the watermark, which has started over
    edits:
      - replace: .keyBy(
        with: |-
          .process((click, ctx, out) => {
            if (click.ts > ctx.timerService().currentWatermark()) out.collect(click);
          })
          .keyBy(
    fails: committed
  - name: windows with one click are left out
    edits: [{ replace: out.collect(, with: "if (clicks.length > 1 || end > 20000) out.collect(" }]
    fails: committed
  - name: checkpoints so close together that no late row is replayed
    edits: [{ replace: (3000), with: (100) }]
    fails: checkpoints
