import type { shrinkMessages } from "../en/shrink.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

const list = (items: string[]): string => items.join("、");
const outOf = (rows: number, all: number): string => write`只用${all}行中的${rows}行`;

export const shrink: Translation<typeof shrinkMessages> = {
  rowsInCode: (sources) =>
    write`${list(sources)}的数据由代码生成，因此无法删减。只有 TypeScript 中直接传给单个数据源的列表可以移到文件里，并且其中的记录要能写成 CSV 或 JSON。请把数据放进文件，再从文件读取。`,
  notShown: () =>
    "没有找到小示例。即使保留所有行，输入的副本也无法重现同样的现象。作业是否依赖无法读取的行，或者依赖偏移量或文本行号？",
  sameFinding: (rows, all) => `${outOf(rows, all)}，这个示例就在同一个算子上出现了同类问题。`,
  sameRow: (rows, all) => `${outOf(rows, all)}，这一行就在同一个算子上有同样的去向。`,
  sameResult: (rows, all) => `${outOf(rows, all)}，这个示例就得到了同样的结果，key 和窗口也相同。`,
  likeResult: (rows, all) =>
    `${outOf(rows, all)}，这个示例得到了 key 和窗口相同的结果，但值不同。搜索没能用少量的行得出原来的值。`,
  otherSubject: () => "这个问题涉及的行与原来不同，因此原因也可能不同。",
  notLeast: () => "搜索达到上限后停止，因此更少的行也可能够用。",
  keptWhole: (sources) => write`${list(sources)}的数据无法逐行删减，因此全部保留。`,
  arrivalsNotKept: (sources) => write`${list(sources)}的数据到达时间或分区与原来不同，因为没有地方可以指定它们。`,
  socketsInFiles: (sockets) => write`${list(sockets)}的各行现在从文件读取，以便保留到达时间。`,
  codeEdited: () => "代码中的数据源已修改，使各行的读取方式和到达时间与原来一致。",
  replaced: (values, columns) =>
    write`已替换${values}个值，并清除${columns}列数字或时间。重新运行后现象相同，每一行经过的路径也相同。`,
  subtasksChanged: () => "部分 key 现在会分配到其他子任务。",
  textsRemain: (texts) => `代码中写明或依赖的文本：${list(texts)}。`,
  numbersRemain: (columns) => write`${list(columns)}列中的数字。`,
  looseNumbersRemain: (numbers) => `不属于任何列的数字：${list(numbers)}。`,
  timesRemain: (columns) => write`${list(columns)}列中的时间。`,
  looseTimesRemain: (times) => `不属于任何列的时间：${list(times)}。`,
  textsInCode: (texts) => `已在数据中替换、但代码中也有的文本：${list(texts)}。`,
  filesRemain: (files) => write`${list(files)}的全部内容。`,
  namesRemain: (names) => `列名和字段名：${list(names)}。`,
  shapeRemains: () => "每一行的到达时间、分区和消息时间戳，其中的布尔值、空值和标点，以及哪些值相等。",
  codeRemains: () => "文件名、设置和代码，包括代码中的注释、地址、密码和数据。",
};
