import { type OnNote, readingLimit, type Rows } from "../capture-text.ts";
import type { Address } from "../connections.ts";
import { type ReadDocument, rowsOf } from "../documents.ts";
import type { QueryOf } from "../requests.ts";
import { documentOf } from "./documents.ts";
import { Log } from "./log.ts";
import { rangeOf } from "./range.ts";
import { Topic } from "./topic.ts";

export async function read(query: QueryOf<"kafka">, address: Address, onNote: OnNote): Promise<Rows> {
  const log = new Log(new Topic(query.topic, address), query.isolation);
  try {
    const cursors = await rangeOf(log, query, onNote);
    const documents = cursors.map((): ReadDocument[] => []);
    const count = readingLimit();
    await log.scan(cursors, ({ partition }, message) => {
      count((message.key?.length ?? 0) + (message.value?.length ?? 0));
      documents[partition]!.push(documentOf(query, partition, message));
    });
    return { partitions: cursors.length, ...rowsOf(documents.flat(), query.columns) };
  } finally {
    log.topic.close();
  }
}
