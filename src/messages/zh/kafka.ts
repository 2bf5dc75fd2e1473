import type { kafkaMessages } from "../en/kafka.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

const SET_TIMESTAMP = '请给 KafkaSink 加上选项 timestamp: "now"，即使用发送时的时间。';

export const kafka: Translation<typeof kafkaMessages> = {
  mechanismWithoutUser: () => "地址中有 mechanism，却没有用于登录的用户名。",
  untrusted: (problem) => `broker 的证书不受信任。如果使用私有 CA，请在地址后加上 ?ssl-ca=FILE。${problem}`,
  hungUp: (problem) => `broker 断开了连接。地址中是否使用 TLS（kafkas://）写错了，或者缺少用户名，也会如此。${problem}`,
  closed: () => "连接已关闭。",
  noOffset: (partition) => `给出的偏移量缺少分区 ${partition}。`,
  atOffset: (partition, offset) => `分区 ${partition}、偏移量 ${offset}`,
  keyNotText: (place, key) => write`${place}处的 key ${key}不是 UTF-8 文本。请用 keyFormat: "hex" 或 "bytes" 读取。`,
  valueNotText: (place, value) => write`${place}处的消息${value}不是 UTF-8 文本。请用 format: "bytes" 读取。`,
  notAnObject: (place, value) => write`${place}处的消息${value}不是 JSON 对象。其他文本请用 format: "text" 读取。`,
  openTransaction: (topic, partition, first, last) =>
    write`${topic}的分区${String(partition)}有未结束的事务，所以只读已提交的消息时不包括偏移量${first === last ? first : write`${first}到${last}`}。`,
  endsInTransaction: (held) => write`${held}读取范围的终点可能就在其中。请等事务结束后再试，或者改用 to: "latest"。`,
  waitsForTransaction: (topic, partition, offset) =>
    write`${topic}的分区${String(partition)}正在等待一个从偏移量${offset}开始、尚未结束的事务。`,
  removed: (topic, partition, wanted, first) =>
    write`${topic}的分区${String(partition)}已经没有偏移量${wanted}，现在从${first}开始。`,
  mayBeRemoved: (topic, partition, first) =>
    write`${topic}的分区${String(partition)}已经没有${first}之前的偏移量，其中可能有属于读取范围的记录。`,
  madeAgain: (topic) => write`主题${topic}在读取期间被删除并重新创建，原来的偏移量现在对应的是别的消息。`,
  pastEnd: (topic, partition, wanted, end) =>
    write`${topic}的分区${String(partition)}还没有写到偏移量${wanted}，所以改用它的末尾${end}。`,
  lostOffset: (partition, offset) =>
    `分区 ${partition} 已经没有接下来要读的偏移量 ${offset}，这些消息在读取期间被删除了。`,
  stuck: (partition, offset, seconds) =>
    `分区 ${partition} 还没有读到末尾，却在 ${seconds} s 内没有给出偏移量 ${offset} 起的消息。`,
  lost: (topic, problem, seconds) => write`暂时无法读取主题${topic}，将在${String(seconds)} s 内不断重试。${problem}`,
  reached: (topic) => write`已从中断处继续读取主题${topic}。`,
  morePartitions: (topic, count) => write`主题${topic}增加了分区。重新运行之前，只会持续读取前${count}个分区。`,
  refused: (partition, code, cause) => `分区 ${partition} 返回了 ${code}。${cause}`,
  tooLarge: () => "有一条消息超过了主题的 max.message.bytes。",
  needsKey: () => "有一条消息没有 key，而启用压实的主题需要 key。请给 KafkaSink 加上 key 选项。",
  futureTimestamp: (time) =>
    `有一条消息的时间戳是 ${time}，而 Kafka 4 默认不接受超前一小时以上的时间戳。${SET_TIMESTAMP}`,
  wrongTimestamp: (first, last) =>
    `这些消息的时间戳从 ${first} 到 ${last}，而主题限制了时间戳与 broker 时钟的差距。${SET_TIMESTAMP}`,
  before1970: (timestamp) => `Kafka 不支持 1970 年以前的时间戳，而这条记录的时间戳是 ${timestamp}。${SET_TIMESTAMP}`,
  simulatedClock: (time) =>
    `timestamp 选项读取的是本次运行的模拟时钟，读数为 ${time}。Kafka 按时间戳删除旧消息，所以这些消息可能很快就被删除。${SET_TIMESTAMP}`,
  notATimestamp: (value) => write`timestamp 选项应给出整数毫秒、Date 或 null，而不是${value}。`,
};
