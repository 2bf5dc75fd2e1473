right:
  - name: one subtask reads both partitions
    edits: [{ replace: '.uid("orders")', with: '.uid("orders").setParallelism(1)' }]
  - name: the source and its map stay at 2
    from: solution
    edits: [{ replace: .keyBy(, with: .setParallelism(2).keyBy( }]
wrong:
  - name: the job's default is set to 1, which the resume overrides
    edits: [{ replace: env.setParallelism(2), with: env.setParallelism(1) }]
    fails: results
  - name: only the window is kept at 2
    edits: [{ replace: '.uid("totals")', with: '.uid("totals").setParallelism(2)' }]
    fails: results
  - name: an idle timeout, which has to be waited for
    edits: [{ replace: "order.ts);", with: "order.ts).withIdleness(Duration.ofSeconds(3));" }]
    fails: promptness
  - name: an idle timeout so short that a slow partition's rows are lost
    edits: [{ replace: "order.ts);", with: "order.ts).withIdleness(Duration.ofMillis(2100));" }]
    fails: results
  - name: the window is kept at 2 as well
    from: solution
    edits: [{ replace: '.uid("totals")', with: '.uid("totals").setParallelism(2)' }]
    fails: parallelism
