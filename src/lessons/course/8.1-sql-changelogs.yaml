language: sql

title:
  en: Results that change
  zh: 会变化的结果

teaching:
  minutes: 8
  notes:
    en: >-
      Switch the output between **Changelog** and **Table** while you move the playhead: the table is always what a
      database would answer for the rows so far. After the reveal, change `MAX` to `SUM`: row 4 now changes the result
      too, and there are 8 changes. Undo, and add `HAVING MAX(price) < 25` before the semicolon: row 5 now retracts the vase, and nothing takes its place. The point to leave with: whoever reads a changelog must apply its retractions.
    zh: >-
      一边移动播放位置，一边在**变更日志**和**表**之间切换：表里的内容，始终等于数据库对目前这些行给出的答案。揭晓答案后，把 `MAX` 改成 `SUM`：第 4 行也会改变结果，共有 8 条变更。撤销后在分号前加上 `HAVING MAX(price) < 25`：第 5 行会撤回 vase，而且没有新行来代替它。要让大家记住：读变更日志的一方，必须处理其中的撤回。

demo:
  code: |
    CREATE TABLE bids (
      item STRING,
      price INT
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'bids',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT item, MAX(price) AS best
    FROM bids
    GROUP BY item;
  files:
    bids.csv: |
      item,price
      lamp,10
      vase,20
      lamp,15
      lamp,12
      vase,25

steps:
  - at: 1500
    select: { result: 2 }
    panel: output
    text:
      en: >-
        The table `bids` is a Kafka topic, so it has no last row. Here a file stands in for it, and a row arrives each
        second. The query cannot wait for the end, so it answers at once: `+I` **inserts** a row into the result, for
        the lamp and then for the vase.
      zh: >-
        表 `bids` 是一个 Kafka topic，没有最后一行。这里用一个文件代替它，每秒到达一行。查询等不到数据结束，只能立刻作答：`+I` 表示向结果**插入**一行，先是 lamp，再是 vase。
  - at: 2500
    select: { row: 3 }
    panel: output
    text:
      en: >-
        Row 3 bids 15 for the lamp, so the answer of 10 is out of date. An update is two changes: `-U` **retracts** the
        old row, and `+U` adds the new one. A row that only goes away gets a `-D`. The list of all changes is the query's **changelog**.
      zh: >-
        第 3 行为 lamp 出价 15，之前的答案 10 就过时了。一次更新是两条变更：`-U` **撤回**旧行，`+U` 加入新行。单纯删除一行则是 `-D`。所有变更依次排列，就是查询的**变更日志**（changelog）。
  - at: 2500
    panel: output
    ask: { kind: count }
    choices: ["2", "5", "6", "8"]
    text:
      en: >-
        The changelog has four changes so far. Two bids are still to come: 12 for the lamp, and 25 for the vase. How many
        changes does it have after those?
      zh: >-
        变更日志里目前有四条变更。后面还有两次出价：lamp 出价 12，vase 出价 25。这之后一共有多少条变更？
  - at: 3500
    select: { row: 4 }
    text:
      en: >-
        Row 4 bid less than 15, so the result stayed the same, and nothing was emitted. A changelog follows the result,
        and not the input: one row can cause two changes, or none.
      zh: >-
        第 4 行的出价低于 15，结果没有变，所以什么也没输出。变更日志跟随的是结果，而不是输入：一行数据可能带来两条变更，也可能一条都没有。
  - at: end
    select: { result: 6 }
    panel: output
    text:
      en: >-
        Row 5 made two more changes. Choose **Table** in the output to apply all six: two rows are left, just as a
        database would answer. To go on updating them, Flink remembers each item's best bid for ever. What it remembers
        is called **state**.
      zh: >-
        第 5 行又带来两条变更。在输出里选择**表**，可以看到六条变更全部应用之后的样子：只剩两行，和数据库给出的答案一样。为了继续更新它们，Flink 会永远记住每件物品的最高出价。它记住的这些内容叫作**状态**。

exercise:
  task:
    en: >-
      What would the auction earn if it ended now? Keep one row with one column up to date: the sum of each item's
      highest bid. This query also adds up the bids that were beaten.
    zh: >-
      如果拍卖此刻结束，总收入是多少？请持续更新一个只有一行一列的结果：每件物品最高出价的总和。现在的查询把已被超过的出价也加了进去。
  hint:
    en: >-
      A query can read a result that changes. Take `MAX(price)` for each item in a subquery, and `SUM` over that. Each
      retraction takes the old bid out of the sum.
    zh: >-
      查询可以读取一个会变化的结果。先在子查询里求出每件物品的 `MAX(price)`，再对它求 `SUM`。每次撤回都会把旧的出价从总和里减掉。
  code: |
    CREATE TABLE bids (
      item STRING,
      price INT
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'bids',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT SUM(price) AS total
    FROM bids;
  files:
    bids.csv: |
      item,price
      lamp,10
      vase,20
      lamp,15
      vase,25
      rug,30
  solution:
    - replace: |-
        SELECT SUM(price) AS total
        FROM bids;
      with: |-
        SELECT SUM(best) AS total
        FROM (
          SELECT item, MAX(price) AS best
          FROM bids
          GROUP BY item
        );
  unseen:
    - files:
        bids.csv: |
          item,price
          desk,40
          sofa,35
          sofa,40
          desk,31
          mug,3
          mug,7
          mug,7
  compare: [table]
