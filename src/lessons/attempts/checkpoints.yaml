right:
  - name: a map in keyed state
    edits:
      - replace: "  RichFilterFunction,"
        with: "  type MapState, MapStateDescriptor, RichFilterFunction,"
      - replace: "seen = new Set<string>();"
        with: |-
          seen!: MapState<string, boolean>;
          open() { this.seen = this.getRuntimeContext().getMapState(new MapStateDescriptor("seen")); }
      - { replace: this.seen.has(id), with: this.seen.contains(id) }
      - { replace: this.seen.add(id), with: "this.seen.put(id, true)" }
  - name: the set saved in operator state
    edits:
      - replace: "  RichFilterFunction,"
        with: "  ListStateDescriptor, RichFilterFunction,"
      - replace: "seen = new Set<string>();"
        with: |-
          seen = new Set<string>();
          saved;
          initializeState(context) {
            this.saved = context.getOperatorStateStore().getListState(new ListStateDescriptor("seen"));
            this.seen = new Set(this.saved.get());
          }
          snapshotState() { this.saved.update([...this.seen]); }
  - name: a running count of each id, of which only the first passes
    edits:
      - replace: .keyBy((payment) => payment.id)
        with: ".map((payment) => ({ ...payment, copies: 1 })).keyBy((payment) => payment.id)"
      - {
          replace: .filter(new FirstOnly()),
          with: '.sum("copies").filter(({ copies }) => copies === 1).map(({ id, amount }) => ({ id, amount }))',
        }
wrong:
  - name: the set in a variable of the script
    edits:
      - { replace: "class FirstOnly", with: "const all = new Set<string>();\nclass FirstOnly" }
      - { replace: "seen = new Set<string>();", with: "seen = all;" }
    fails: committed
  - name: state that is read and never written
    from: solution
    edits: [{ replace: "this.seen.update(true);", with: "" }]
    fails: committed
  - name: keyed by the amount
    from: solution
    edits: [{ replace: payment.id, with: payment.amount }]
    fails: committed
  - name: no checkpoints, so that a replay of everything fills the set again
    edits: [{ replace: "env.enableCheckpointing(3000);", with: "" }]
    fails: checkpoints
