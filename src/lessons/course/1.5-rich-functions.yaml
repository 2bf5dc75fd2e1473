title:
  en: Rich functions
  zh: 富函数

demo:
  code: |
    import {
      RichMapFunction,
      StreamExecutionEnvironment,
    } from "tidemark";

    class Tally
      extends RichMapFunction<string, unknown> {
      index = -1;
      seen = 0;
      open() {
        this.index = this.getRuntimeContext()
          .getTaskInfo().getIndexOfThisSubtask();
        console.log(`open ${this.index}`);
      }
      map(word: string) {
        return [word, ++this.seen];
      }
      close() {
        console.log(`close ${this.index}`);
      }
    }

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(2);
    env
      .readTextFile("words.txt")
      .map(new Tally())
      .print();
    env.execute();
  files:
    words.txt: |
      ebb
      flow
      wave
      foam
      tide

steps:
  - at: 500
    panel: console
    text:
      en: >-
        A **rich function** is a class with a life cycle. Flink calls `open` before the first record, `map` for each
        record, and `close` when the work stops. So `open` is the place for slow preparations, such as connecting to a
        database. The **Console** shows that it has run.
      zh: >-
        **富函数**是带有生命周期的类。Flink 在第一条记录之前调用 `open`，对每条记录调用 `map`，停止时调用 `close`。因此，连接数据库这类耗时的准备工作应放在 `open` 里。从**控制台**可以看到，它已经执行过了。
  - at: 500
    panel: console
    text:
      en: >-
        The code says `new Tally()` once, yet `open` ran twice: each of the two subtasks gets its own copy of the
        object. `getRuntimeContext` tells a copy which subtask it is in. That works from `open` on, but not yet in a
        constructor.
      zh: >-
        代码里只有一次 `new Tally()`，`open` 却执行了两次：两个子任务各自得到这个对象的一份副本。通过 `getRuntimeContext`，副本可以知道自己在哪个子任务里。这个方法从 `open` 开始才能用，在构造函数里还不行。
  - at: 500
    panel: output
    ask: { kind: results, nth: 5 }
    choices: ["(tide,1)", "(tide,2)", "(tide,3)", "(tide,5)"]
    text:
      en: >-
        One subtask reads the file. With no `keyBy`, it deals the rows to the two subtasks of `map` in turn. Each call
        of `map` adds 1 to `seen`. What is printed for row 5, "tide"?
      zh: >-
        文件由一个子任务读取。因为没有 `keyBy`，它把各行轮流发给 `map` 的两个子任务。每调用一次 `map`，`seen` 就加 1。第 5 行 tide 的输出是什么？
  - at: end
    select: { result: 5 }
    panel: output
    text:
      en: >-
        Subtask 0 got rows 1, 3 and 5, so its `seen` reached 3. Subtask 1 counted to 2 by itself. A field belongs to one
        subtask, not to the whole job or to a key. Nor does Flink save it: after a failure and a restart, these counts
        would begin again.
      zh: >-
        子任务 0 收到第 1、3、5 行，它的 `seen` 数到了 3；子任务 1 自己数到了 2。字段只属于一个子任务，既不属于整个作业，也不属于某个 key。Flink 也不会保存它：故障重启之后，计数会从头开始。
  - at: end
    panel: console
    text:
      en: >-
        The file has ended, and each copy's `close` has run once. Release there whatever `open` acquired. It also runs
        when the job is cancelled or a function throws an error. `RichFilterFunction` and `RichFlatMapFunction` have the
        same life cycle.
      zh: >-
        文件读完了，每份副本的 `close` 各执行了一次。在 `open` 里申请的资源，应当在这里释放。作业被取消或函数抛出异常时，它同样会执行。`RichFilterFunction` 和 `RichFlatMapFunction` 的生命周期也是如此。

exercise:
  task:
    en: >-
      This job connects to a pretend database for every record. Keep the results, but have each of the two subtasks
      connect once, before any record comes, and disconnect once, when it stops. Leave `Db` as it is.
    zh: >-
      这个作业每处理一条记录，就连接一次（模拟的）数据库。请保持结果不变，让两个子任务各自只在记录到来之前连接一次，停止时断开一次。不要修改 `Db`。
  hint:
    en: >-
      Declare a field with `db!: Db`. Set it in `open`, use it in `map`, and disconnect in `close`. A constructor is too
      early: in Flink it runs before the copies are made.
    zh: >-
      用 `db!: Db` 声明一个字段，在 `open` 里赋值，在 `map` 里使用，在 `close` 里断开。放在构造函数里就太早了：在 Flink 中，构造函数执行时副本还没有生成。
  code: |
    import {
      RichMapFunction,
      StreamExecutionEnvironment,
    } from "tidemark";

    class Db {
      constructor() { console.log("connect"); }
      price(item: string) { return item.length; }
      disconnect() { console.log("disconnect"); }
    }

    class Lookup
      extends RichMapFunction<string, unknown> {
      map(item: string) {
        const db = new Db();
        const price = db.price(item);
        db.disconnect();
        return [item, price];
      }
    }

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(2);
    env
      .readTextFile("items.txt")
      .map(new Lookup())
      .print();
    env.execute();
  files:
    items.txt: |
      tea
      bread
      milk
      butter
  solution:
    - replace: |-
        map(item: string) {
            const db = new Db();
            const price = db.price(item);
            db.disconnect();
            return [item, price];
      with: |-
        db!: Db;
          open() {
            this.db = new Db();
          }
          map(item: string) {
            return [item, this.db.price(item)];
          }
          close() {
            this.db.disconnect();
  unseen:
    - files:
        items.txt: |
          oil
          rice
          oil
          pepper
          honey
    - files:
        items.txt: |
          salt
  compare: [logs]
