language: sql

title:
  en: Top-N and deduplication
  zh: Top-N 与去重

teaching:
  minutes: 9
  notes:
    en: >-
      Read the first query from the inside out, and stress that the filter on `place` is part of the pattern. At the
      second step, select `name, points` in place of the outer `*`: row 3 now causes two changes instead of four,
      because ann's move to second place changes no column. Undo. At the last step, change `ts DESC` to `ts ASC`: each
      player's first score is emitted once, when the watermark has reached it, so eve's is still waiting at the end. The
      point to leave with: both are one pattern, and the order decides which.
    zh: >-
      从里往外读第一个查询，并强调对 `place` 的过滤是这个写法的一部分。在第二步，把外层的 `*` 换成 `name, points`：第 3 行带来的变更从四条减到两条，因为 ann 降到第二名不再改变任何一列。然后撤销。在最后一步，把 `ts DESC` 改成 `ts ASC`：每位玩家的第一个成绩会在 watermark 到达它时输出一次，所以 eve 的成绩到最后还在等待。要让大家记住：两者是同一种写法，区别在于按什么排序。

demo:
  code: |
    CREATE TABLE scores (
      name STRING,
      points INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '5' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'scores',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT * FROM (
      SELECT name, points, ROW_NUMBER() OVER (
        ORDER BY points DESC) AS place
      FROM scores
    ) WHERE place <= 2;

    SELECT name, points FROM (
      SELECT *, ROW_NUMBER() OVER (
        PARTITION BY name ORDER BY ts DESC) AS n
      FROM scores
    ) WHERE n = 1;
  files:
    scores.csv: |
      name,points,ts
      ann,50,2026-03-01 12:00:01
      bob,30,2026-03-01 12:00:02
      eve,70,2026-03-01 12:00:04
      bob,20,2026-03-01 12:00:08
      bob,40,2026-03-01 12:00:06

steps:
  - at: 1500
    operator: 2
    select: { row: 2 }
    panel: output
    text:
      en: >-
        Number the rows with `ROW_NUMBER`, and keep those up to some number. Flink knows this pattern as a **top-N**, and
        here keeps only the best rows in state. This one has two places, which ann and bob take as they arrive.
      zh: >-
        用 `ROW_NUMBER` 给各行编号，再只留下前几名，Flink 会把这种写法识别为 **Top-N**，状态里只保存最靠前的几行。这里有两个名次，ann 和 bob 一到就各占了一个。
  - at: 2500
    operator: 2
    select: { row: 3 }
    panel: output
    text:
      en: >-
        A top-N does not wait for the watermark. It updates its result. Row 3 takes first place, so ann moves down and bob
        drops out. Both places change, so this one row causes four changes.
      zh: >-
        Top-N 不等 watermark，而是不断更新结果。第 3 行夺得第一，ann 降到第二，bob 出局。两个名次都变了，所以这一行就带来四条变更。
  - at: 3500
    operator: 5
    select: { row: 4, source: 4 }
    panel: output
    text:
      en: >-
        The second query keeps one row for each name, in the order of the time attribute. That is **deduplication**:
        `ts DESC` keeps the last row, and `ts ASC` the first. Row 4 replaces bob's 30 points with 20.
      zh: >-
        第二个查询按时间属性排序，每个名字只留一行，这就是**去重**：`ts DESC` 保留最后一行，`ts ASC` 保留第一行。第 4 行把 bob 的 30 分换成了 20 分。
  - at: 3500
    operator: 5
    panel: output
    ask: { kind: fate, row: 5, source: 4 }
    choices: [inResults, waiting, duplicate]
    text:
      en: >-
        Row 4 is from 12:00:08. The last row to arrive is bob's too: 40 points at 12:00:06, which is ahead of the watermark. What becomes of this row 5 in the second query?
      zh: >-
        第 4 行的时间是 12:00:08。最后到达的第 5 行也是 bob 的：12:00:06 得了 40 分，watermark 还没走到这个时间。在第二个查询里，第 5 行的结局是什么？
  - at: end
    operator: 5
    select: { row: 5, source: 4 }
    text:
      en: >-
        "Last" means last in event time. Row 5 happened before row 4, so it is left out, and bob keeps 20 points. An old
        row that is delayed cannot overwrite a newer one.
      zh: >-
        “最后”指的是事件时间上的最后。第 5 行发生在第 4 行之前，所以被舍弃，bob 仍是 20 分。路上耽搁了的旧数据，不会覆盖更新的数据。

exercise:
  task:
    en: >-
      Only a player's latest score counts, by `ts`, even if it is lower. Keep the name, points and place of the top two
      players. This board ranks every score, so one player can hold both places.
    zh: >-
      每位玩家只算 `ts` 最新的那个成绩，即使它更低。请持续给出前两名玩家的姓名、分数和名次。现在的榜单对所有成绩排名，同一位玩家可能占据两个名次。
  hint:
    en: >-
      Use the pattern twice. First make a view that deduplicates the scores, with `PARTITION BY name ORDER BY ts DESC`.
      Then take the top two of that view.
    zh: >-
      把这种写法用两次。先用 `PARTITION BY name ORDER BY ts DESC` 建一个给成绩去重的视图，再从这个视图里取前两名。
  code: |
    CREATE TABLE scores (
      name STRING,
      points INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '5' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'scores',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT * FROM (
      SELECT name, points, ROW_NUMBER() OVER (
        ORDER BY points DESC) AS place
      FROM scores
    ) WHERE place <= 2;
  files:
    scores.csv: |
      name,points,ts
      ann,50,2026-03-01 12:00:01
      bob,30,2026-03-01 12:00:02
      eve,20,2026-03-01 12:00:04
      ann,60,2026-03-01 12:00:06
      eve,40,2026-03-01 12:00:07
  solution:
    - replace: FROM scores
      with: FROM latest
    - replace: SELECT * FROM (
      with: |-
        CREATE TEMPORARY VIEW latest AS
        SELECT name, points FROM (
          SELECT *, ROW_NUMBER() OVER (
            PARTITION BY name ORDER BY ts DESC) AS n
          FROM scores
        ) WHERE n = 1;

        SELECT * FROM (
  unseen:
    - files:
        scores.csv: |
          name,points,ts
          kim,90,2026-03-01 12:00:01
          lee,60,2026-03-01 12:00:02
          max,45,2026-03-01 12:00:03
          zoe,35,2026-03-01 12:00:04
          kim,10,2026-03-01 12:00:08
          lee,55,2026-03-01 12:00:09
          lee,80,2026-03-01 12:00:07
  compare: [table]
