title:
  en: How a record becomes bytes
  zh: 记录如何变成字节

demo:
  code: |
    import {
      serialize,
      StreamExecutionEnvironment,
      Types,
    } from "tidemark";

    const { INT, LONG, STRING, TUPLE } = Types;
    const wide = TUPLE(STRING, LONG);
    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readCsv("ports.csv")
      .map((row) => [row.port, row.ships])
      .returns(TUPLE(STRING, INT))
      .keyBy(([port]) => port)
      .map((pair) =>
        [pair[0], serialize(wide, pair).length])
      .returns(TUPLE(STRING, INT))
      .name("measure")
      .print();
    env.execute();
  files:
    ports.csv: |
      port,ships
      Kiel,3
      Bergen,300
      Rio,7

steps:
  - at: 500
    edge: 1
    select: { row: 1 }
    panel: output
    text:
      en: >-
        After `keyBy`, a record may go to another machine, so it is **serialized**: written as bytes. That happens on
        each dashed edge. Row 1 takes 14 bytes. The first five are its frame: four say how many follow, and a tag says
        "a record with no timestamp".
      zh: >-
        经过 `keyBy`，记录可能被发往另一台机器，所以要先**序列化**，也就是写成字节。作业图上每条虚线边都是如此。第 1 行占 14 个字节，前五个是外层的帧头：四个字节说明后面还有多长，一个标记字节表示“不带时间戳的记录”。
  - at: 500
    edge: 1
    select: { row: 1 }
    panel: output
    text:
      en: >-
        A tuple is just its fields, one after another. The string starts with `05`, its length plus 1, since 0 stands for
        null. Each of these letters takes one byte. Then comes `00 00 00 03`: an `Integer` always takes four bytes, and a
        `Long` eight.
      zh: >-
        元组就是把各个字段依次写出。字符串以 `05` 开头，即长度加 1，因为 0 留给了 null；随后每个英文字母占一个字节。接着是 `00 00 00 03`：`Integer` 固定占四个字节，`Long` 固定占八个。
  - at: 500
    panel: output
    ask: { kind: results, nth: 3, field: "1" }
    choices: ["5", "8", "11", "12"]
    text:
      en: >-
        The last `map` prints how many bytes each pair would take as a `Tuple2<String, Long>`, without the frame. How
        many is that for row 3, `(Rio,7)`?
      zh: >-
        最后一个 `map` 输出的是：每个二元组如果按 `Tuple2<String, Long>` 序列化，不算帧头要占多少字节。第 3 行 `(Rio,7)` 占多少？
  - at: end
    edge: 1
    select: { row: 3 }
    panel: output
    text:
      en: >-
        One byte of length, three letters and eight for the `Long` make 12. On this edge the same 7 is an `Integer`, so
        the pair takes 8. The type sets a number's size, however small its value is.
      zh: >-
        长度一个字节，字母三个，`Long` 八个，一共 12 个。而在这条边上，同样的 7 是 `Integer`，整个二元组就只占 8 个。数字占多少字节由类型决定，与数值大小无关。
  - at: end
    edge: 1
    select: { row: 2 }
    panel: output
    text:
      en: >-
        Notice what is missing: no field names, no types, no commas. Only the type tells the reader that `00 00 01 2c` is
        one `Integer`, 300. That keeps records small, and it is why both ends of an edge must use the same type.
      zh: >-
        再看看字节里没有什么：没有字段名，没有类型，也没有分隔符。读取的一方全靠类型，才知道 `00 00 01 2c` 是一个 `Integer`，值为 300。记录因此很紧凑，但一条边的两端也就必须使用同一个类型。

exercise:
  task:
    en: >-
      Each line holds the bytes of a tuple: a port, its ships and their tonnes. Line 1 should read `(Rio,3,500)`, but the
      numbers come out wrong, with no error. Work out from the bytes which type wrote them, and read them with that.
    zh: >-
      每一行是一个元组的字节，字段依次是港口、船数和吨位。第 1 行应该读出 `(Rio,3,500)`，可现在数字不对，也没有报错。请从字节推断写入时用的类型，再用它来读。
  hint:
    en: >-
      `04 52 69 6f` is "Rio". Count the bytes from there to the `03`, and then those that are left. `INT` reads four, and
      `LONG` eight.
    zh: >-
      `04 52 69 6f` 是“Rio”。数一数从它后面到 `03` 为止有几个字节，剩下的又有几个。`INT` 读四个字节，`LONG` 读八个。
  code: |
    import {
      deserialize,
      StreamExecutionEnvironment,
      Types,
    } from "tidemark";

    const { INT, LONG, STRING, TUPLE } = Types;
    const type = TUPLE(STRING, LONG, INT);
    const bytesOf = (line: string) => Uint8Array.from(
      line.split(" "), (hex) => parseInt(hex, 16));
    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readTextFile("bytes.txt")
      .map((line) => deserialize(type, bytesOf(line)))
      .returns(type)
      .print();
    env.execute();
  files:
    bytes.txt: |
      04 52 69 6f 00 00 00 03 00 00 00 00 00 00 01 f4
      04 47 6f 61 00 00 00 01 00 00 00 00 00 00 00 50
      04 41 79 72 00 00 00 02 00 00 00 00 00 00 01 00
  solution:
    - replace: TUPLE(STRING, LONG, INT)
      with: TUPLE(STRING, INT, LONG)
  unseen:
    - files:
        bytes.txt: |
          05 4b 69 65 6c 00 01 11 70 00 00 00 01 2a 05 f2 00
          07 42 65 72 67 65 6e 00 00 00 00 00 00 00 00 00 00 00 00
