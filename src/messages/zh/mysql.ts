import type { mySqlMessages } from "../en/mysql.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const mysql: Translation<typeof mySqlMessages> = {
  twoTlsOptions: () => "地址中对 TLS 设置了两次。请去掉 ssl，改用 ssl-mode 和 ssl-ca。",
  notTlsJson: () => "地址中的 ssl 看起来像 JSON，但并不是。请改用 ssl-mode 和 ssl-ca。",
  noTls: () => "地址要求使用 TLS，但这台服务器不提供 TLS。",
  untrusted: (cause) =>
    write`服务器的证书不受信任（${cause}）。请在地址中用 ssl-ca=FILE 指定证书颁发机构的文件，并使用证书中写明的主机名。`,
  needsKey: () =>
    "不使用 TLS 时，这台服务器只接受用它的公钥加密的密码。请使用 TLS；如果网络可信，也可以在地址中加上 allowPublicKeyRetrieval=true。",
  millisForTime: (value, column) =>
    write`列${column}存放的是时间，而${value}看起来是自 1970 年以来的毫秒数。请写成 new Date(${value})。`,
  repeatedHour: (column, time) =>
    write`列${column}中的${time}在服务器的时区里会出现两次，而这个数据源无法分辨是哪一次。请在地址中加上 time-zone=UTC。`,
  notAChoice: (value, column) => write`${value}不是列${column}的可选值之一。`,
  silence: (seconds) => write`MySQL 有${seconds}秒没有发来数据。可能是查询很慢，也可能是连接卡住了。`,
  partialDate: (value) => write`${value}缺少月份或日期。要把它作为文本读取，请在查询中使用 CAST(… AS CHAR)。`,
};
