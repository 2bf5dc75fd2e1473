title:
  en: map, flatMap and filter
  zh: map、flatMap 与 filter

demo:
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readTextFile("lines.txt")
      .flatMap((line) => line.split(" "))
      .filter((word) => word.length > 3)
      .map((word) => [word, word.length])
      .print();
    env.execute();
  files:
    lines.txt: |
      the tide turns
      we go now
      sail at dawn

steps:
  - at: { row: 1 }
    operator: 0
    panel: output
    text:
      en: >-
        A **stream** is a series of **records** that arrive one after another. Here they are the three rows under the
        code, one a second. Each record passes through the **operators** of the code, which are the boxes in the job
        graph. Choose a box to see its timeline.
      zh: >-
        **流**就是一条接一条到来的**记录**。这里的记录是代码下方的三行文字，每秒到达一行。每条记录依次经过代码里的各个**算子**，也就是作业图中的方框。点击方框，就能看到该算子的时间线。
  - at: 500
    operator: 1
    select: { row: 1 }
    text:
      en: >-
        On the timeline, each mark is a record that reached this operator, with later arrivals further down. Choose a
        mark, and **Why** tells its story. This one is row 1 at `flatMap`, which turns one record into any number of
        records, even none. Here it makes three: "the", "tide" and "turns".
      zh: >-
        时间线上的每个标记，都是到达这个算子的一条记录，越晚到的越靠下。点击标记，**原因**页会说明它的来龙去脉。现在选中的是到达 `flatMap` 的第 1 行。`flatMap` 能把一条记录变成任意多条，零条也行。这里变成了三条：the、tide 和 turns。
  - at: 500
    operator: 2
    panel: output
    text:
      en: >-
        `filter` keeps a record if its function returns true. "the" has only three letters, so it stops here, marked ⊘.
        Then `map` turns each record into exactly one other. Here that is a **tuple**, a few fields in order, such as
        `(tide,4)`. `print` shows it under **Output**.
      zh: >-
        函数返回 true 时，`filter` 才保留这条记录。the 只有三个字母，到此为止，图中标为 ⊘。接着，`map` 把每条记录一对一地变成另一条，这里是变成**元组**，即按顺序排列的几个字段，如 `(tide,4)`。最后 `print` 把它显示在**输出**页。
  - at: 500
    operator: 2
    panel: output
    ask: { kind: count }
    choices: ["3", "4", "5", "9"]
    text:
      en: >-
        Rows 2 and 3 are still to come. Follow their words through the code. How many results does the whole run print,
        counting those that are already there?
      zh: >-
        第 2、3 行还没到。请顺着代码推一推其中的每个单词：算上已有的结果，整个作业一共输出几条？
  - at: end
    operator: 2
    panel: output
    text:
      en: >-
        `flatMap` made nine words of three lines, `filter` kept four, and `map` made four tuples. Row 2 gave nothing. No
        operator waited for the rest of the file: each row went all the way through as it came. Press the play button
        under the timeline to watch that.
      zh: >-
        `flatMap` 把三行拆成九个单词，`filter` 留下四个，`map` 再把它们变成四个元组。第 2 行没有产生任何结果。没有哪个算子会等文件读完：每一行都是随到随处理。点击时间线下方的播放按钮，看看这个过程。

exercise:
  task:
    en: >-
      Print `(#tide,1)`, `(#moon,1)` and so on: one tuple for each word that contains `#`, repeats included, and nothing
      else. The code has two mistakes.
    zh: >-
      请为每个含有 `#` 的单词输出一个元组，如 `(#tide,1)`、`(#moon,1)`。重复出现的照样输出，其余单词不输出。代码里有两处错误。
  hint:
    en: >-
      `map` passes on a line's whole list of words as one record. Which operator passes them on one by one? And the
      function of `filter` says what to keep, not what to remove.
    zh: >-
      `map` 会把一行拆出的整个单词列表当成一条记录。哪个算子能把单词逐个发出去？另外，`filter` 的函数说的是“留下谁”，而不是“去掉谁”。
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readTextFile("posts.txt")
      .map((line) => line.split(" "))
      .filter((word) => !word.includes("#"))
      .map((word) => [word, 1])
      .print();
    env.execute();
  files:
    posts.txt: |
      high #tide today
      no wind
      full #moon big #tide
  solution:
    - replace: .map((line)
      with: .flatMap((line)
    - replace: (word) => !word
      with: (word) => word
  unseen:
    - files:
        posts.txt: |
          #a #b #a
          learning c# today
          nothing here
          #last
