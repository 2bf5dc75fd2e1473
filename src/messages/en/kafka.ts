import { defineMessages } from "../message.ts";

const SET_TIMESTAMP = 'Give KafkaSink the option timestamp: "now", which is the time of sending.';

/** What goes wrong in reading and writing Kafka, and what a read leaves out. */
export const kafkaMessages = defineMessages("kafka", {
  mechanismWithoutUser: () => "The address has a mechanism, but no user to log in as.",
  untrusted: (problem: string) =>
    `The broker's certificate is not trusted. For a private authority, add ?ssl-ca=FILE to the address. ${problem}`,
  hungUp: (problem: string) =>
    `The broker hung up. It also does that if the address is wrong about TLS (kafkas://), or lacks a user. ${problem}`,
  closed: () => "The connection was closed.",
  noOffset: (partition: number) => `The offsets leave out partition ${partition}.`,
  atOffset: (partition: number, offset: string) => `partition ${partition}, offset ${offset}`,
  keyNotText: (place: string, key: string) =>
    `The key at ${place}, ${key}, is not UTF-8 text. Read it with keyFormat: "hex" or "bytes".`,
  valueNotText: (place: string, value: string) =>
    `The message at ${place}, ${value}, is not UTF-8 text. Read it with format: "bytes".`,
  notAnObject: (place: string, value: string) =>
    `The message at ${place}, ${value}, is no JSON object. For other text, use format: "text".`,
  openTransaction: (topic: string, partition: number, first: string, last: string) =>
    `Partition ${partition} of ${topic} has an open transaction, so a committed read leaves out ${first === last ? `offset ${first}` : `offsets ${first} to ${last}`}.`,
  endsInTransaction: (held: string) =>
    `${held} The range may end among them. Try again once the transaction is over, or use to: "latest".`,
  waitsForTransaction: (topic: string, partition: number, offset: string) =>
    `Partition ${partition} of ${topic} waits for a transaction that is open since offset ${offset}.`,
  removed: (topic: string, partition: number, wanted: string, first: string) =>
    `Partition ${partition} of ${topic} no longer has offset ${wanted}. It now starts at ${first}.`,
  mayBeRemoved: (topic: string, partition: number, first: string) =>
    `Partition ${partition} of ${topic} no longer has the offsets before ${first}, and records of the range may have been among them.`,
  madeAgain: (topic: string) =>
    `The topic ${topic} was deleted and made again while it was being read, so its offsets now stand for other messages.`,
  pastEnd: (topic: string, partition: number, wanted: string, end: string) =>
    `Partition ${partition} of ${topic} has not reached offset ${wanted}, so its end, ${end}, stands for that.`,
  lostOffset: (partition: number, offset: string) =>
    `Partition ${partition} no longer has offset ${offset}, which was to be read next. Its messages were deleted meanwhile.`,
  stuck: (partition: number, offset: string, seconds: number) =>
    `Partition ${partition} gave nothing from offset ${offset} on in ${seconds} s, although it ends later.`,
  lost: (topic: string, problem: string, seconds: number) =>
    `The topic ${topic} cannot be read now, and is tried again for ${seconds} s. ${problem}`,
  reached: (topic: string) => `The topic ${topic} is being read again, from where it stopped.`,
  morePartitions: (topic: string, count: number) =>
    `The topic ${topic} has new partitions. Only the first ${count} are followed until the run is started again.`,
  refused: (partition: number, code: string, cause: string) => `Partition ${partition} answered ${code}. ${cause}`,
  tooLarge: () => "A message is larger than the topic's max.message.bytes.",
  needsKey: () => "A message has no key, which a compacted topic needs. Give KafkaSink the option key.",
  futureTimestamp: (time: string) =>
    `A message has the timestamp ${time}, and Kafka 4 by default takes none that is over an hour ahead. ${SET_TIMESTAMP}`,
  wrongTimestamp: (first: string, last: string) =>
    `The timestamps are from ${first} to ${last}, and the topic limits how far one may be from the broker's clock. ${SET_TIMESTAMP}`,
  before1970: (timestamp: string) =>
    `Kafka has no timestamp before 1970, and this record's is ${timestamp}. ${SET_TIMESTAMP}`,
  simulatedClock: (time: string) =>
    `The option timestamp read the run's simulated clock, which showed ${time}. Kafka goes by timestamps when it deletes old messages, so these may soon be gone. ${SET_TIMESTAMP}`,
  notATimestamp: (value: string) =>
    `The option timestamp has to give whole milliseconds, a Date or null, not ${value}.`,
});
