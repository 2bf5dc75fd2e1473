title:
  en: Row and BinaryRow
  zh: Row 与 BinaryRow

demo:
  code: |
    import {
      DataTypes,
      Row,
      StreamExecutionEnvironment,
      toBinaryRow,
      Types,
    } from "tidemark";

    const binary = DataTypes.ROW(
      DataTypes.FIELD("port", DataTypes.STRING()),
      DataTypes.FIELD("ships", DataTypes.INT()));
    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readCsv("ports.csv")
      .map((r) => Row.of(r.port, r.ships))
      .returns(Types.ROW_NAMED(
        ["port", "ships"], Types.STRING, Types.INT))
      .rebalance()
      .map((row) => row)
      .returns(binary)
      .rebalance()
      .map((row) => {
        const name = `Port of ${row.getString(0)}`;
        const longer = toBinaryRow(
          binary, Row.of(name, row.getField(1)));
        return [name, longer.getSizeInBytes()];
      })
      .returns(Types.TUPLE(Types.STRING, Types.INT))
      .name("measure")
      .print();
    env.execute();
  files:
    ports.csv: |
      port,ships
      Kiel,3
      Oslo,
      Bremerhaven,

steps:
  - at: 1500
    edge: 1
    select: { row: 2 }
    panel: output
    text:
      en: >-
        Oslo's ships are unknown, and a tuple cannot send a null number. A **Row** can. After the frame comes a mask, hex
        `10`, whose bits begin 0001. The 00 is the row's kind, an insert. The 01 says that only the second field is null.
        Null fields are then left out.
      zh: >-
        Oslo 的船数未知，而元组没法传递为 null 的数字，**Row** 却可以。帧头之后是一个掩码，十六进制的 `10`，二进制以 0001 开头：00 是这一行的变更类型，表示插入；01 表示只有第二个字段为 null。为 null 的字段，后面就不再写出。
  - at: 1500
    edge: 2
    select: { row: 1 }
    panel: output
    text:
      en: >-
        A Row is decoded whole on arrival. Flink SQL uses a **BinaryRow** instead (`BinaryRowData` in Java), which stays
        as bytes. A header of 8 bytes holds the kind and the null bits. Then each field, null or not, has a **slot** of
        8 bytes, so it can be read without decoding the others.
      zh: >-
        Row 到达后要整行解码。Flink SQL 内部改用 **BinaryRow**（Java 里叫 `BinaryRowData`），它始终以字节形式存放。这里先用 8 个字节的头部存变更类型和 null 标记，然后每个字段不论是否为 null，都占一个 8 字节的**槽位**，所以读一个字段不必解码其他字段。
  - at: 1500
    edge: 2
    select: { row: 1 }
    panel: output
    text:
      en: >-
        Text of up to 7 bytes fits in its slot, as "Kiel" does, so this row is 8 + 8 + 8 = 24 bytes after its frame and
        size. Longer text goes after the slots, padded to a multiple of 8 bytes, and its slot says where.
      zh: >-
        不超过 7 个字节的文本直接放进槽位，“Kiel”就是这样，所以不算帧头和长度，这一行是 8 + 8 + 8 = 24 个字节。更长的文本放在所有槽位之后，补齐到 8 的倍数，槽位里只记下它在哪儿。
  - at: 1500
    panel: output
    ask: { kind: results, nth: 3, field: "1" }
    choices: ["24", "40", "43", "48"]
    text:
      en: >-
        The last `map` lengthens each name and prints the size of the new BinaryRow. For row 3 that holds "Port of
        Bremerhaven", 19 bytes of text, and a null. How many bytes is it?
      zh: >-
        最后一个 `map` 把名字加长，再输出新 BinaryRow 的大小。对第 3 行来说，它包含 19 个字节的文本“Port of Bremerhaven”和一个 null。它一共多少字节？
  - at: end
    edge: 2
    select: { row: 3 }
    panel: output
    text:
      en: >-
        The header and both slots make 24, even with a null. The 19 bytes of text are padded to 24, which makes 48. See
        the same layout in plain "Bremerhaven" here: its slot holds size 11 and offset 24. A BinaryRow spends bytes to
        save decoding.
      zh: >-
        即使有 null，头部加两个槽位也是 24 个字节；19 个字节的文本补齐到 24，一共 48。图中没加长的“Bremerhaven”也是同样的布局：槽位里记着大小 11 和偏移量 24。BinaryRow 是以空间换时间，省去了解码。
  - at: end
    edge: 1
    select: { row: 1 }
    panel: output
    text:
      en: >-
        `.returns(binary)` and `toBinaryRow` are Tidemark's way to show you this format. In Flink you work with `Row`,
        and the SQL engine makes binary rows by itself. Always declare a Row's fields, as `Types.ROW_NAMED` does here:
        the class says nothing of them, so Flink would fall back to Kryo.
      zh: >-
        `.returns(binary)` 和 `toBinaryRow` 是 Tidemark 为了展示这种格式而提供的写法。在 Flink 里，你用的是 `Row`，二进制行由 SQL 引擎自己生成。Row 的字段一定要声明，就像这里的 `Types.ROW_NAMED`：这个类本身不带字段信息，不声明的话 Flink 会退回到 Kryo。

exercise:
  task:
    en: >-
      A tuple cannot send a null number, so this job writes 0, and "unknown" looks like "no ships". Print a `Row` for
      each port instead, with a String field `port` and an Integer field `ships` that is null where it is unknown.
    zh: >-
      元组没法传递为 null 的数字，这个作业就拿 0 顶替，结果“未知”和“没有船”分不清了。请改为每个港口输出一个 `Row`，包含 String 字段 `port` 和 Integer 字段 `ships`，船数未知时为 null。
  hint:
    en: >-
      Build it with `Row.of`, and drop the `?? 0`. Then declare it with `Types.ROW_NAMED`, which takes an array of the
      names and then a type for each.
    zh: >-
      用 `Row.of` 构造，并去掉 `?? 0`。再用 `Types.ROW_NAMED` 声明类型：先传字段名的数组，再依次传各字段的类型。
  code: |
    import {
      Row,
      StreamExecutionEnvironment,
      Types,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readCsv("ports.csv")
      .map((r) => [r.port, r.ships ?? 0])
      .returns(Types.TUPLE(Types.STRING, Types.INT))
      .rebalance()
      .print();
    env.execute();
  files:
    ports.csv: |
      port,ships
      Kiel,3
      Oslo,
      Rio,0
  solution:
    - replace: "[r.port, r.ships ?? 0]"
      with: Row.of(r.port, r.ships)
    - replace: Types.TUPLE(Types.STRING, Types.INT)
      with: "Types.ROW_NAMED(\n    [\"port\", \"ships\"], Types.STRING, Types.INT)"
  unseen:
    - files:
        ports.csv: |
          port,ships
          Bergen,
          Goa,0
          Bremerhaven,70000
          Ayr,
  compare: [types]
