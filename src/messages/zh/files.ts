import type { aggregationMessages, fileMessages, optionMessages, timestampMessages } from "../en/files.ts";
import type { Translation } from "../message.ts";
import { textLine, write } from "./grammar.ts";

const JSON_ERRORS: Record<string, string> = {
  InvalidSymbol: "无效的符号",
  InvalidNumberFormat: "数字格式无效",
  PropertyNameExpected: "缺少属性名",
  ValueExpected: "缺少值",
  ColonExpected: "缺少冒号",
  CommaExpected: "缺少逗号",
  CloseBraceExpected: "缺少右花括号",
  CloseBracketExpected: "缺少右方括号",
  EndOfFileExpected: "文件本应在此结束",
  InvalidCommentToken: "无效的注释",
  UnexpectedEndOfComment: "注释没有结束",
  UnexpectedEndOfString: "字符串没有结束",
  UnexpectedEndOfNumber: "数字不完整",
  InvalidUnicode: "无效的 Unicode 转义",
  InvalidEscapeCharacter: "无效的转义字符",
  InvalidCharacter: "无效的字符",
};

export const files: Translation<typeof fileMessages> = {
  atLine: (file, line, problem) => write`${file}的${textLine(line)}：${problem}`,
  inFile: (file, problem) => `${file}：${problem}`,
  sentences: (first, second) => write`${first}${second}`,
  verbatim: (text) => text,

  alsoBad: (lines, more) => write`${textLine(...lines)}${more > 0 ? write`以及另外${more}处` : ""}也有问题。`,
  leftOut: (problem) => `已跳过：${problem}`,
  leftOutInAll: (rows) => write`共跳过${rows}行。`,

  unknownEncoding: (encoding) => write`没有名为${encoding}的编码。`,
  codeNotUtf8: () => "这不是 UTF-8 文本。请把它另存为 UTF-8。",
  wrongEncoding: (encoding) => write`这不是${encoding}文本。`,
  spreadsheet: () => "这是电子表格，不是文本。请把工作表另存为 CSV，再添加该文件。",
  archive: () => "这是压缩包，不是文本。请先解压，再添加其中的文件。",

  title: (title) => write`${title}被当作标题跳过了。`,
  assumedHeader: () => "已当作表头。",
  headerOrRow: (name, datum) => `这一行既像表头（${name}），又像数据（${datum}）。`,
  repeatedName: (name, column, renamed) => write`有两列都叫${name}，所以第${column}列改叫${renamed}。`,
  unclosedQuote: () => '带引号的单元格没有闭合。这一行是不是被截断了？引号内的引号要连写两个（""）。',
  partlyQuoted: (cell) => write`${cell}中的引号没有括住整个单元格，所以原样保留。`,
  tooManyCells: (cells, line, width, delimiter) =>
    write`这一行有${cells}个单元格，而${textLine(line)}有${width}个。含有${delimiter}的单元格要加上引号。`,
  tooFewCells: (cells, line, width) =>
    write`这一行有${cells}个单元格，而${textLine(line)}有${width}个。它是不是被截断了，或者是表格下方的备注？`,
  totals: () => "这一行像是合计行，但仍按普通数据读取。",
  textColumn: (cell, column) => write`${cell}不是数字，所以${column}列按文本读取。`,
  unlikeNumber: (cell, column) => write`${cell}若像其他单元格那样按数字读取就会走样，所以${column}列按文本读取。`,
  usedAsNumbers: (cell, column) =>
    write`${cell}不像其他单元格那样是数字，所以${column}列是文本，但作业要把这一列的值当作数字使用。请修正这个单元格。`,
  paddedNumber: (cell, column) => write`${cell}有前导零，按数字读取会丢掉它，所以${column}列按文本读取。`,
  paddedUsedAsNumbers: (cell, column) =>
    write`${cell}有前导零，所以${column}列是文本，但作业要把这一列的值当作数字使用。请去掉前导零。`,
  amountsUsedAsNumbers: (cell, column) =>
    write`${cell}不是纯数字，所以${column}列是文本，但作业要把这一列的值当作数字使用。请去掉货币符号、百分号和括号，并把负号写在前面。`,
  textAmongNumbers: (text, field) =>
    write`字段${field}中的${text}是文本，但作业把它当作数字使用。请改成不带引号的数字或 null，或者过滤掉这类记录。`,
  notANumber: (cell, column) => write`${column}列中的${cell}不是数字。`,
  missingValue: (cell, column, others) =>
    write`${column}列中的${cell}按 null 读取${others > 0 ? write`，另有${others}个这样的单元格` : ""}。`,
  readAs: (cell, value) => write`${cell}被解析为${value}。`,
  eitherDecimal: (cell, withPoint, withComma) =>
    write`${cell}以点为小数点是${withPoint}，以逗号为小数点则是${withComma}。`,
  noTime: (column) => write`${column}列中没有时间。`,
  notInFormat: (text, column) => write`${column}列中的${text}不符合所选的格式。`,
  notInACell: (type) => write`单元格无法存放${type}。`,
  noSuchColumn: (name, names) => write`没有${name}这一列。现有的列：${names.join("、")}。`,
  wrongArity: (columns, type, fields) => write`文件有${columns}列，而${type}有${fields}个字段。`,

  notOneJsonValue: (text) => `这不是一个完整的 JSON 值：${text}`,
  notConsoleLine: (text) => `这一行不是 Kafka 控制台消费者打印的消息：${text}`,
  spreadJson: () => "这个值延续到了下一行。如果整个文件是一个文档，请按 JSON 读取。",
  longIntegers: () => "位数超出 number 精度的整数按文本读取。",
  chosenList: (path) => write`记录取自列表${path}。`,
  noList: () => "其中没有记录列表。",
  severalLists: (paths) => `其中有多个列表：${paths.join("、")}。`,
  noSuchList: (path, paths) => write`其中没有列表${path}，只有${paths.join("、")}。`,
  tooDeep: (limit) => write`嵌套超过了${limit}层。`,
  moreJson: () => "第一个 JSON 值之后还有内容。如果每行是一个值，请按 JSON Lines 读取。",
  notJson: (column, errorCode, found) =>
    write`第${String(column)}个字符处${found && `（${found}）`}不是合法的 JSON：${JSON_ERRORS[errorCode] ?? errorCode}。`,

  badConnections: () => '它必须是由名称和地址组成的 JSON 对象，例如 { "shop": "mysql://user:password@host/shop" }。',
  unknownCapture: () => "这不是当前版本的 Tidemark 能读取的抓取文件，请重新抓取。",
  brokenCapture: () => "这不是一条完整的记录，请重新抓取。",
};

export const sourceOptions: Translation<typeof optionMessages> = {
  skipBadRows: () => "传入 { skipBadRows: true } 可跳过有问题的行。",
  encoding: () => '请另存为 UTF-8，或者指定编码，例如 { encoding: "gbk" }。',
  keepTitle: () => "传入 { skipLines: 0 } 可保留它。",
  noHeader: () => "如果它是数据，请传入 { header: false }。",
  header: () => "请传入 { header: true } 或 { header: false }。",
  decimal: () => '请传入 { decimal: "." } 或 { decimal: "," }。',
  fillShortRows: () => "如果较短的行只是省略了末尾的空单元格，请传入 { fillShortRows: true }。",
  columnType: (column) => `要指定这一列的类型，请传入 { columnTypes: { ${column}: "number" } } 或 "text"。`,
  path: (paths) => `请传入 ${paths.map((path) => `{ path: ${path} }`).join(" 或 ")}。`,

  notBoolean: (option, given) => write`选项${option}应为 true 或 false，而不是${given}。`,
  badDelimiter: (given) => write`选项 delimiter 应为 ";" 这样的字符串，而不是${given}。`,
  badDecimal: (given) => write`选项 decimal 应为 "." 或 ","，而不是${given}。`,
  badSkipLines: (given) => write`选项 skipLines 应为文本行的数量，而不是${given}。`,
  badColumnTypes: (given) => write`选项 columnTypes 应为 { price: "number", zip: "text" } 这样的对象，而不是${given}。`,
  badRecords: (given) => write`PartitionedSource.of 需要记录数组或文件名，而不是${given}。`,
  badPartitions: (most, given) => write`partitions 必须是 1 到${String(most)}之间的整数，而不是${given}。`,
  noStandIn: (name, names, reads) =>
    reads === "file"
      ? `作业要读取 ${name}，但没有这个文件。已查找：${names.join("、")}。`
      : `${reads ? "主题" : "表"} ${name} 没有可读的行。这里不会连接任何地址，所以它的行必须放在文件里。已查找：${names.join("、")}。`,
  noSuchFile: (path) => `无法读取 ${path}：没有这个文件。`,
  cutWithoutSleep: (source, count) =>
    write`${source}不停地发出记录而从不休眠，所以在${String(count)}条记录后被截断，输入保持打开。只有休眠才会推进时钟：在循环里加上 Thread.sleep(100) 就能看到时间流逝。`,
  cutOff: (source, time) => write`${source}在${time}处被截断，输入保持打开。`,
};

export const timestamps: Translation<typeof timestampMessages> = {
  notText: (given) => write`toTimestamp 需要字符串，而不是${given}。字段是不是缺失、为空或者拼错了？`,
  notReal: (text) => write`${text}不是有效的日期时间。`,
  misfit: (text, format) => write`${text}不符合格式${format}。`,
  notEpoch: (text) => write`${text}不是数字，不能作为 Unix 时间戳。`,
  unknownZone: (zone) => write`没有${zone}这个时区。请使用 "Asia/Shanghai" 这样的名称，或 "+08:00" 这样的偏移量。`,
  unclearZone: (zone) => write`${zone}可以指多个时区。请使用 "Europe/London" 这样的名称，或 "+01:00" 这样的偏移量。`,
  needsFormat: (text, advice) => write`toTimestamp 需要指定格式才能解析${text}。${advice}`,
  passUnit: () => '请指明单位：{ format: "epoch-seconds" }、"epoch-millis" 或 "epoch-micros"。',
  passPattern: () => '请传入格式串，例如 { format: "dd MMM yyyy HH:mm:ss" }。',
  passOrder: (dayFirst, monthFirst) =>
    `请指明日在前还是月在前，例如 { format: "${dayFirst}" } 或 { format: "${monthFirst}" }。`,
};

export const fieldAggregations: Translation<typeof aggregationMessages> = {
  needsNumber: (field, given) => write`sum 要求字段${field}是数字，而不是${given}。`,
  needsOrder: (aggregation, field, given) =>
    write`${aggregation}要求字段${field}是数字、字符串或日期，而不是${given}。`,
  missingValue: (problem) => `${problem}请过滤掉这类记录，或者给它们一个值。`,
  mixedTypes: (aggregation, first, second, field) => write`${aggregation}无法合并字段${field}中的${first}和${second}。`,
};
