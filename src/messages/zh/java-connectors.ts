import type { javaConnectorMessages } from "../en/java-connectors.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const javaConnector: Translation<typeof javaConnectorMessages> = {
  missingFile: (name) => write`程序要打开${name}，但没有这个文件。请在程序旁边放一个同名文件。`,
  unnamedFile: (path) => write`程序只能打开在字符串里写明了名称和扩展名的文件，而${path}不在其中。`,
  largeFile: (path, megabytes) =>
    write`${path}太大，程序自己最多只能打开${String(megabytes)} MB 的文件。请用 FileSource 读取它。`,
  topicPattern: (pattern) =>
    write`Tidemark 无法向 Kafka 查询哪些主题匹配${pattern}。请写出主题的名称，每个主题都会从它的文件中读取。`,
  ownSource: (className) =>
    write`Tidemark 不支持自定义的 Source，例如${className}。请用 SourceFunction 或 DataGeneratorSource。`,
  badTableExpression: (text, place) => write`表的表达式${text}在${place}处无法解析。`,
  misplacedTableExpression: (call) => write`${call}不能用在这里。`,
  countWindowInTable: () => "Tidemark 不支持按表的行数划分的窗口。请在流上使用 countWindow。",
  noMatchingMethod: (className, method, types) => write`${className}没有能接受 (${types}) 的 public 方法${method}。`,
  unknownResultType: (className) =>
    write`无法从类中得知${className}的结果类型。请用 @DataTypeHint 或 @FunctionHint 指明。`,
  unknownFunctionKind: (className) =>
    write`Tidemark 支持 ScalarFunction、TableFunction 和 AggregateFunction，而${className}不属于其中任何一种。`,
  columnsDoNotFit: (columns, type) => write`表的列${columns}与类型${type}不匹配。`,
  noSuchStreamField: (name, fields) => write`流的记录没有字段${name}。现有的字段：${fields.join("、")}。`,
  noTopic: () => "Kafka 主题的列表是空的。",
  endOfTopic: () => "Tidemark 不支持用 isEndOfStream 结束主题。请用带 setBounded 的 KafkaSource。",
  noDatabase: () => "这里不会连接任何数据库。每条语句只显示而不发送，并按修改了一行来计。",
  databaseQuery: () => "这里不会连接任何数据库，所以没有数据库能回答这个调用。请把这些行放进文件，再读取那个文件。",
};
