import type { sqlExpressionMessages } from "../en/sql-expression.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const sqlExpression: Translation<typeof sqlExpressionMessages> = {
  unknownFunction: (name) => write`没有名为${name}的函数。`,
  unsupportedFunction: (name) => write`这里不支持 Flink 的函数${name}。`,
  didYouMean: (name) => write`是想写${name}吗？`,
  ownFunction: () => "来自 jar 的函数无法在这里运行。请使用内置函数，或者在 TypeScript 中注册 ScalarFunction。",
  useInstead: (form) => write`请改写为${form}。`,
  wrongOperands: (given, forms) => write`Flink 不接受${given}，可用的形式有：${forms}。`,
  bareNull: () => "单独的 NULL 没有类型，请写明类型，例如 CAST(NULL AS INT)。",
  noCommonType: (types) => write`这些值没有共同的类型：${types}。请用 CAST 转成同一种类型。`,
  notACondition: (type) => write`条件必须是 BOOLEAN，不能是${type}。`,
  incomparable: (left, right) => write`${left}无法与${right}比较。请用 CAST 转换其中一个。`,
  textAndNumber: (left, right) => write`Flink 不会判断${left}与${right}是否相等。请用 CAST 转换其中一个，或检查引号。`,
  cannotCast: (from, to) => write`${from}无法转换为${to}。`,
  numberToTimestamp: () => "数字不能直接转换为时间戳。毫秒请用 TO_TIMESTAMP_LTZ(n, 3)，秒请用 TO_TIMESTAMP_LTZ(n, 0)。",
  timestampToNumber: () =>
    "时间戳不能直接转换为数字。要得到自 1970 年起的秒数，请用 UNIX_TIMESTAMP(CAST(ts AS STRING))。",
  numberOutOfRange: (text) => write`数字${text}超出了范围。`,
  badLiteral: (text, type, example) => write`${text}不是有效的${type}，请写成${example}这样的形式。`,
  intervalDigits: (unit, most, widened) =>
    write`这个${unit}间隔最多只能有${most}位数字。请声明更多位数，例如${widened}。`,
  longInterval: (most) =>
    write`Flink 不能用超过${most}位数字的间隔做运算。请改用更大的单位，或写成乘法，例如 3600 * INTERVAL '1' SECOND。`,
  divisionByZero: () => "除数为零。如果想得到 null，请除以 NULLIF(divisor, 0)。",
  castFailed: (value, type) => write`${value}无法转换为${type}。改用 TRY_CAST 会得到 null，而不会失败。`,
  timeCastFailed: (value, type, example) =>
    write`${value}无法转换为${type}，它应写成${example}这样的形式。改用 TRY_CAST 会得到 null，而不会失败。`,
  notFinite: (value) => write`${value}没有十进制数位，不能舍入，也不能转换为 DECIMAL。`,
  dateOutOfRange: () => "这里的 DATE 只能在 0 到 9999 年之间。",
  badArgument: (name, value, allowed) => write`${name}不接受${value}，可用的值有：${allowed}。`,
  zoneLetter: (letters) =>
    write`格式中的${letters}需要时区，但 DATE_FORMAT 只有本地时间。固定文字请放在引号里，例如 ''Z''。`,
  unreadableTime: (value, pattern) => write`${value}不是${pattern}格式的时间。`,
  badEscape: (pattern) =>
    write`模式${pattern}的转义字符用法不对。转义字符只能是一个字符，且只能放在通配符或它自己之前。`,
  badPattern: (pattern) => write`${pattern}不是有效的模式。`,
  nullJsonKey: () => "JSON 对象的键不能是 null。",
  notBase64: (value) => write`${value}不是 Base64。`,
  indexFromOne: () => "数组元素从 1 开始编号。",
  unevenMap: () => "映射的键和值必须一样多。",
  severalElements: () => "ELEMENT 只接受最多一个元素的数组。要取第一个元素，请写 array[1]。",
  notJson: (value) => write`${value}不是 JSON。`,
  jsonFailed: (name, path, value) => write`${name}在${value}的${path}处没有找到可以返回的值。`,
  jsonType: (value, type) => write`JSON 值${value}不是${type}类型。请去掉 RETURNING，再用 CAST 转换文本。`,
  unsupportedPath: (path) =>
    write`这里不支持 JSON 路径${path}。可以使用名称、位置、范围、* 和 ..，不能使用过滤器或函数。`,
  unsupportedFormat: (part) => write`这里的 PRINTF 格式不支持${part}。`,
  unmergedAggregate: (call, window) =>
    write`${window}窗口需要合并各部分的结果，因此 Flink 不能在其中使用${call}。请改用 TUMBLE 或窗口 Top-N。`,
  callFailed: (name, reason) => write`${name}执行失败：${reason}`,
};
