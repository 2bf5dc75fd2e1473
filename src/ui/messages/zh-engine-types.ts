import type { Table } from "./templates.ts";

// From src/types and src/binary.

export const messages: Table = {
  "A function cannot be sent to another system, as {0} would be.": "函数不能发送给其他系统，而{0}是函数。",
  "The field {0} must be {1}, but is {2}.": "字段{0}应为{1}，实际却是{2}。",
  "The field {0} must be {1}, but is {2}. {3}": "字段{0}应为{1}，实际却是{2}。{p3}",
  "The field {0} must be {1}, but is missing.": "缺少字段{0}，它应为{1}。",
  "The field {0} must be {1}, but is missing. {2}": "缺少字段{0}，它应为{1}。{p2}",
  "The value must be {0}, but is {1}.": "值应为{0}，实际却是{1}。",
  "The value must be {0}, but is {1}. {2}": "值应为{0}，实际却是{1}。{p2}",
  "{0} has no logical type here. Flink would keep it as RAW bytes.":
    "{0}在这里没有对应的逻辑类型，Flink 会把它存为 RAW 字节。",
  "{0} must be from {1} to {2}, not {3}.": "{p0}必须在{1}到{2}之间，不能是{3}。",
  "Expected a logical type, such as DataTypes.STRING(), not {0}.":
    "这里需要逻辑类型，例如 DataTypes.STRING()，而不是{0}。",
  "Expected DataTypes.ROW(…), not {0}.": "这里需要 DataTypes.ROW(…)，而不是{0}。",
  "left() was called on a Right.": "不能对 Right 调用 left()。",
  "right() was called on a Left.": "不能对 Left 调用 right()。",
  "A field is given by its name or position, not by {0}.": "字段要用名称或位置来指定，不能用{0}。",
  "There is no field {0} in {1}.": "{1}中没有字段{0}。",
  "There is no field {0} in {1}. Its positions run from 0 to {2}.": "{1}中没有字段{0}。有效的位置是 0 到{2}。",
  "There is no field {0} in {1}. The fields are: {2}.": "{1}中没有字段{0}。现有的字段：{2}。",
  "{0} cannot be a key, because it cannot be compared by value.": "{0}无法按值比较，不能用作 key。",
  "Cannot read the type {0}: {1}.": "无法解析类型{0}：{p1}。",
  "A record refers to itself, or is nested more than {0} levels deep, so it cannot pass between operators.":
    "记录存在循环引用，或嵌套超过{0}层，无法在算子之间传递。",
  "The row has no field {0}. The fields are: {1}.": "这一行没有字段{0}。现有的字段：{1}。",
  "The row has no field {0}. Its positions run from 0 to {1}.": "这一行没有字段{0}。有效的位置是 0 到{1}。",
  "Expected a RowKind, such as RowKind.INSERT, not {0}.": "这里需要 RowKind，例如 RowKind.INSERT，而不是{0}。",
  "JoinedRow takes two rows of a logical type, as after .returns(DataTypes.ROW(…)). For Rows, use Row.join.":
    "JoinedRow 需要两个带逻辑类型的行，例如经过 .returns(DataTypes.ROW(…)) 的行。拼接 Row 请用 Row.join。",
  "new Row(…) takes a number of fields. For values, use Row.of(…).":
    "new Row(…) 的参数是字段个数。要传入字段值，请用 Row.of(…)。",
  "TypeInformation.of takes a TypeHint, not {0}. A class has no field types at run time: use Types.POJO(Class, { … }).":
    "TypeInformation.of 需要 TypeHint，而不是{0}。类在运行时不带字段类型，请用 Types.POJO(Class, { … })。",
  'TypeScript erases type arguments, so a TypeHint takes its type as text: new TypeHint("Tuple2<String, Long>").':
    'TypeScript 会擦除类型参数，所以 TypeHint 的类型要写成字符串：new TypeHint("Tuple2<String, Long>")。',
  "{0} has no field {1}.": "{0}没有字段{1}。",
  "A tuple has from 1 to {0} fields, not {1}. A Row may have any number.":
    "元组只能有 1 到{0}个字段，不能有{1}个。Row 的字段数则没有限制。",
  "Expected a type, such as Types.STRING, not {0}.": "这里需要一个类型，例如 Types.STRING，而不是{0}。",
  "Expected {0} different names, not {1}.": "这里需要{0}个互不相同的名称，而不是{1}。",
  "Types.POJO needs the fields' types, which TypeScript erases: Types.POJO({ id: Types.STRING }).":
    "TypeScript 会擦除字段类型，所以 Types.POJO 需要显式写出：Types.POJO({ id: Types.STRING })。",
  "{0} is not one of Java's primitive types. Use Types.OBJECT_ARRAY.":
    "{0}不是 Java 的基本类型，请用 Types.OBJECT_ARRAY。",
  "Types.ENUM takes an array of strings, not {0}.": "Types.ENUM 需要字符串数组，而不是{0}。",
  "A binary row's fixed part must lie in one segment, but {0} fields take {1} bytes and a segment has {2}. Enlarge the segments.":
    "二进制行的定长部分必须位于同一个内存段，但{0}个字段要占{1}字节，而一个内存段只有{2}字节。请调大内存段。",
  "deserialize takes a Uint8Array, not {0}.": "deserialize 需要 Uint8Array，而不是{0}。",
  "A record holds {0}, but a {1} cannot be sent to another task.": "记录中含有{0}，而{1}无法发送给其他任务。",
  "A record holds an instance of {0}, which cannot be sent to another task: its contents are not in ordinary fields. #private fields do not cross; TypeScript's private ones do.":
    "记录中含有{0}的实例，它的内容不在普通字段里，无法发送给其他任务。#private 字段传不过去，TypeScript 的 private 字段则可以。",
  "Corrupt data at byte {0}: {1}.": "数据在字节{0}处损坏：{o1}。",
};

export const parts: Table = {
  "It takes a Date, or milliseconds.": "该类型接受 Date 或毫秒数。",
  "That is a whole number from -128 to 127.": "该类型是 -128 到 127 的整数。",
  "That is a whole number from -32768 to 32767.": "该类型是 -32768 到 32767 的整数。",
  "That is a whole number of 32 bits.": "该类型是 32 位整数。",
  "That is a whole number of 64 bits, as a bigint beyond 2^53.": "该类型是 64 位整数，超过 2^53 时要用 bigint。",
  "That is one UTF-16 unit.": "该类型是单个 UTF-16 码元。",
  "Its only value is null.": "该类型只能取 null。",
  'It takes digits as text, such as "12.30".': '该类型接受写成字符串的数字，例如 "12.30"。',
  'It takes text such as "2026-12-25".': '该类型接受形如 "2026-12-25" 的字符串。',
  'It takes text such as "08:00:05".': '该类型接受形如 "08:00:05" 的字符串。',
  'It takes text such as "2026-12-25T08:00:05".': '该类型接受形如 "2026-12-25T08:00:05" 的字符串。',
  "That takes {0} fields, not {1}.": "该类型有{0}个字段，而不是{1}个。",
  "That has no field {0}.": "该类型没有字段{0}。",
  "UTF-8 cannot hold half of a surrogate pair.": "UTF-8 无法表示不成对的代理项。",
  "That has at most {0} digits before the point.": "该类型的整数部分最多{0}位。",
  "It takes milliseconds or a Date.": "该类型接受毫秒数或 Date。",
  "Only a POJO, a Row, a map's values and an object array have room for a null of this type.":
    "这种类型的 null 只能出现在 POJO、Row、Map 的值和对象数组中。",
  "To keep its class, declare that too: Types.POJO({0}, { … }).":
    "要保留它的类，需要一并声明：Types.POJO({0}, { … })。",
  "A length": "长度",
  "A time's precision": "时间的精度",
  "A precision": "精度",
  "A scale": "标度",
  "it ends too soon": "内容不完整",
  "a > is missing": "缺少 >",
  "Row says nothing of its fields, in Java either. Use Types.ROW(…)":
    "和在 Java 中一样，Row 本身不带字段信息。请用 Types.ROW(…)",
  "there is no {0}. For a POJO, use Types.POJO(…)": "没有{0}这个类型。POJO 请用 Types.POJO(…)",
  "there is no {0} with {1} type arguments. For a POJO, use Types.POJO(…)":
    "没有带{1}个类型参数的{0}。POJO 请用 Types.POJO(…)",
  "{0} was not expected": "多出了{0}",
  "a big integer has a negative length": "大整数的长度为负",
  "a time is beyond any date": "时间超出了日期的范围",
  "{0} is not a date": "{0}不是日期",
  "{0} is not a time of day": "{0}不是一天中的时刻",
  "an offset of {0} points into the fixed part": "偏移量{0}指向了定长部分",
  "a string is not UTF-8": "字符串不是 UTF-8 编码",
  "{0} elements do not fit in {1} bytes": "{1}字节放不下{0}个元素",
  "two elements overlap": "两个元素相互重叠",
  "{0} is no {1}": "{0}不是有效的{1}",
  "a row of {0} bytes has no room for its fixed part of {1}": "这一行只有{0}字节，放不下{1}字节的定长部分",
  "no kind of row is numbered {0}": "没有编号为{0}的 RowKind",
  "{0} bytes are left over": "多出了{0}字节",
  "no POJO starts with {0}": "POJO 不可能以{0}开头",
  "the enum has no constant {0}": "枚举中没有序号为{0}的常量",
  "{0} is neither true nor false": "{0}既不是 true 也不是 false",
  "a varint runs past five bytes": "varint 超过了 5 字节",
  "{0} more byte was expected, and there are {1}": "还需要{0}字节，但只剩{1}字节",
  "{0} more bytes were expected, and there are {1}": "还需要{0}字节，但只剩{1}字节",
  "a string is null": "字符串为 null",
  "values nest too deeply": "值嵌套得太深",
  "a bigint is not digits": "bigint 的内容不是数字",
  "there is no such kind of typed array": "没有这种类型化数组",
  "no value starts with the tag {0}": "没有以标记{0}开头的值",
  "a row's kind or shape makes no sense": "行的 RowKind 或结构无效",
  "{0} bytes from here do not fit in {1}": "从这里起的{0}字节超出了总长度{1}",
  "a record is not {0} bytes long": "记录的长度不是{0}字节",
  "no element has the tag {0}": "没有标记为{0}的元素",
};
