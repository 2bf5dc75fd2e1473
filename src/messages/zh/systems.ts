import type { bridgeMessages, systemMessages } from "../en/systems.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

const NARROW_IT = "请用过滤条件或范围只读取一部分。";

export const systems: Translation<typeof systemMessages> = {
  readFailed: (system, connection, problem) => `读取 ${system}（${connection}）失败。${problem}`,
  writeFailed: (system, connection, problem) => `写入 ${system}（${connection}）失败。${problem}`,
  noConnection: (name, file, variable) => write`没有名为${name}的连接。请把它加到${file}中，或者设置${variable}。`,
  notAnAddress: (name) =>
    write`连接${name}不是 mysql://user:password@host/database 这样的地址。密码中的 @ / ? # 和 % 要分别写成 %40 %2F %3F %23 和 %25。`,
  otherSystem: (name, system, scheme) => write`连接${name}不是${system}的连接，这种连接的地址以${scheme}:// 开头。`,
  noAnswer: (seconds) => `对方在 ${seconds} s 内没有响应。`,
  wrongPassword: () => "用户名或密码不正确。",
  tooManyRecords: (most) => write`这个数据源的记录超过${most}条。${NARROW_IT}`,
  tooManyBytes: (mebibytes) => `这个数据源的数据超过 ${mebibytes} MiB。${NARROW_IT}`,
  inCell: (row, place, column, problem) => write`第${String(row)}行${place && `（${place}）`}的${column}列：${problem}`,
  notConvertible: (value, type) => write`${value}无法转换成${type}。`,
  otherType: (value, type) => write`前面各行在这里都是${type}，而${value}不是。请声明这一列，并指定类型。`,
  declaredTwice: (column) => write`列${column}被声明了两次。`,
  sameColumnName: (column) => write`有两列都叫${column}，请用 AS 给其中一列改名。`,
  notSplittable: (column) => write`splitBy 需要整数列，而${column}不是。`,
  noCollection: (collection) => write`数据库中没有集合${collection}。`,
  noTopic: (topic) => write`没有名为${topic}的主题。`,
};

export const bridge: Translation<typeof bridgeMessages> = {
  foreignPage: () => "只有这条命令提供的页面才能使用桥接服务。",
  wrongToken: () => "令牌不正确。请打开 tidemark serve 打印的地址。",
  onlyPost: () => "桥接服务只接受 POST 请求。",
  tooLarge: () => "数据太多，无法从页面写入。请使用 tidemark run。",
  moreNotes: (count) => `另有 ${count} 条提示，可用 tidemark run 查看。`,
  unknownCall: () => "桥接服务没有这个调用。",
};
