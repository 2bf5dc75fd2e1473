title:
  en: Types, erasure and hints
  zh: 类型提取、擦除与类型提示

demo:
  code: |
    import {
      StreamExecutionEnvironment,
      TypeHint,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readTextFile("lines.txt")
      .flatMap<string>((line, out) => {
        for (const word of line.split(" "))
          out.collect(word);
      })
      .map((word) => [word, 1])
      .returns(
        new TypeHint("Tuple2<String, Integer>"))
      .keyBy(([word]) => word)
      .sum(1)
      .print();
    env.execute();
  files:
    lines.txt: |
      high tide
      low tide
      tide

steps:
  - at: 500
    edge: 0
    text:
      en: >-
        Each edge, or arrow, of the job graph has a **type**, which decides how its records become bytes. This one is
        `String`. Flink works types out before any record flows, from your functions' Java signatures. That is **type
        extraction**. Tidemark has no such signatures, and looks at the values instead.
      zh: >-
        作业图的每条边（箭头）都有**类型**，它决定记录怎样变成字节。这条边是 `String`。Flink 在数据流动之前，就根据函数的 Java 签名推出类型，这叫**类型提取**。Tidemark 没有这样的签名可看，改为根据实际的值来推断。
  - at: 500
    edge: 1
    text:
      en: >-
        Java's compiler drops a lambda's type arguments, which is called **erasure**. Of this `flatMap`'s
        `Collector<String>`, Flink would see only `Collector`, and refuse to build the job. It runs here, but the **J**
        on the edge warns you that Java needs help.
      zh: >-
        Java 编译器会丢掉 lambda 的泛型参数，这叫**类型擦除**。这个 `flatMap` 的 `Collector<String>`，在 Flink 眼里只剩 `Collector`，作业也就构建不起来。在这里它照样能运行，但边上的 **J** 提醒你：换成 Java 就得补上类型。
  - at: 500
    edge: 2
    text:
      en: >-
        The help is a **type hint**: `.returns(…)`, right after the operator. This `map` needs one too, as erasure leaves
        a bare `Tuple2`. With it, the type is declared and there is no J. `Types.TUPLE(Types.STRING, Types.INT)` says the
        same as this `TypeHint`.
      zh: >-
        补类型要用**类型提示**，也就是紧跟在算子后面的 `.returns(…)`。这个 `map` 同样需要，因为擦除后只剩 `Tuple2`。声明了类型，边上就没有 J 了。把 `TypeHint` 换成 `Types.TUPLE(Types.STRING, Types.INT)`，效果相同。
  - at: 500
    panel: output
    ask: { kind: type, edge: 3 }
    choices:
      - Tuple2<String, Integer>
      - Tuple2<String, Long>
      - Tuple2<Object, Object>
    text:
      en: >-
        `sum` has no hint of its own. It takes the pairs from `map` and gives running counts, which the graph calls just
        `Tuple2`. What is their full type?
      zh: >-
        `sum` 自己没有类型提示。它接收 `map` 给出的二元组，输出累计的次数，作业图上只简写为 `Tuple2`。完整的类型是什么？
  - at: end
    edge: 3
    text:
      en: >-
        Like `filter`, `keyBy` and `reduce`, `sum` gives the type that it takes. So `Integer` stays `Integer`, with nothing
        to extract. But `map` and `flatMap` may give any type, so each needs its own worked out. And no hint reaches
        further upstream: the J remains.
      zh: >-
        `sum` 的输出类型就是输入类型，`Integer` 仍是 `Integer`，用不着再提取。`filter`、`keyBy` 和 `reduce` 也是如此。而 `map` 和 `flatMap` 可以输出任何类型，每次都要重新确定。类型提示也管不到上游，所以那个 J 还在。
  - at: end
    edge: 1
    text:
      en: >-
        In Java, a class that implements `FlatMapFunction<String, String>` would need no hint, since a class keeps those
        arguments. A record type that Flink cannot take apart becomes a **generic type**, and goes through the slower
        Kryo serializer. `disableGenericTypes()` makes that an error.
      zh: >-
        在 Java 里，如果改写成实现 `FlatMapFunction<String, String>` 的类，就不需要提示了，因为类会保留这些泛型参数。Flink 分析不了内部结构的记录类型会成为**泛型类型**（GenericType，图中标为“泛型”），交给较慢的 Kryo 序列化；`disableGenericTypes()` 可以让这种情况直接报错。

exercise:
  task:
    en: >-
      In Java this job would not build: its one hint helps neither lambda. Remove every J. The stream printed as "pairs"
      must be `Tuple2<String, Integer>`, and "stats" must be `Tuple3<String, Integer, Integer>`. Keep the values as they
      are.
    zh: >-
      这个作业换成 Java 是构建不起来的：唯一的类型提示对两个 lambda 都不起作用。请消除所有的 J，让“pairs”输出的流是 `Tuple2<String, Integer>`，“stats”是 `Tuple3<String, Integer, Integer>`，输出的值保持不变。
  hint:
    en: >-
      `.returns(…)` describes the operator just before it. `sum` needs none, but `flatMap` and `map` need one each.
    zh: >-
      `.returns(…)` 描述的是紧挨在它前面的算子。`sum` 不需要，`flatMap` 和 `map` 则各需要一个。
  code: |
    import {
      StreamExecutionEnvironment,
      TypeHint,
      Types,
    } from "tidemark";

    const { INT, STRING, TUPLE } = Types;
    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    const pairs = env
      .readTextFile("lines.txt")
      .flatMap<[string, number]>((line, out) => {
        for (const word of line.split(" "))
          out.collect([word, 1]);
      });
    pairs.print("pairs");

    pairs
      .keyBy(([word]) => word)
      .sum(1)
      .returns(TUPLE(STRING, INT))
      .map(([word, n]) => [word, word.length, n])
      .print("stats");
    env.execute();
  files:
    lines.txt: |
      high tide
      low tide
  solution:
    - replace: "  .returns(TUPLE(STRING, INT))\n"
      with: ""
    - replace: "  });"
      with: "  })\n  .returns(TUPLE(STRING, INT));"
    - replace: .print("stats")
      with: ".returns(TUPLE(STRING, INT, INT))\n  .print(\"stats\")"
  unseen:
    - files:
        lines.txt: |
          wave after wave
          calm
          after calm a wave
  compare: [types, typeHints]
