// The answer to a fetch, as Kafka's protocol guide lays it out. The driver's own decoder drops empty batches.
import type { KafkaMessage } from "kafkajs";
import Decoder from "kafkajs/src/protocol/decoder.js";
import decodeMessageSet from "kafkajs/src/protocol/messageSet/decoder.js";
import decodeBatch from "kafkajs/src/protocol/recordBatch/v0/decoder.js";
import "./codecs.ts";

/** Each batch starts with its offset and the length of the rest. */
const LENGTH_AT = 8;
const PREFIX_BYTES = 12;
/** The offset of the batch's format version. Versions before 2 have no transactions. */
const MAGIC_AT = 16;
/** A marker's key is its version and then its type, in two bytes each. */
const MARKER_TYPE_AT = 2;
const ABORT = 0;

export interface FetchedPartition {
  partition: number;
  errorCode: number;
  /** The offset after the last message that any reader may see. */
  highWatermark: number;
  /** Where the earliest open transaction starts, or else the high watermark. */
  stableEnd: number;
  /**
   * The messages, without markers or the aborted messages that the broker listed. The first may be before the requested
   * offset.
   */
  messages: KafkaMessage[];
  /** The offset after the last whole batch, or 0. Compaction may have left that batch with no messages. */
  next: number;
}

interface Aborted {
  producerId: string;
  firstOffset: number;
}

async function messagesIn(bytes: Buffer, aborted: Aborted[]): Promise<Pick<FetchedPartition, "messages" | "next">> {
  const coming = aborted.toSorted((a, b) => b.firstOffset - a.firstOffset);
  const abortingProducers = new Set<string>();
  const kept: KafkaMessage[][] = [];
  let next = 0;
  for (let start = 0, end; start + PREFIX_BYTES <= bytes.length; start = end) {
    end = start + PREFIX_BYTES + bytes.readInt32BE(start + LENGTH_AT);
    // The broker cuts its answer at a number of bytes.
    if (end > bytes.length) break;
    const decoder = new Decoder(bytes.subarray(start, end));
    if (bytes[start + MAGIC_AT]! < 2) {
      kept.push(await decodeMessageSet(decoder, end - start));
      next = Number(bytes.readBigInt64BE(start)) + 1;
      continue;
    }
    const { firstOffset, lastOffsetDelta, producerId, inTransaction, isControlBatch, records } =
      await decodeBatch(decoder);
    next = Number(firstOffset) + lastOffsetDelta + 1;
    while (coming.length > 0 && coming.at(-1)!.firstOffset < next) abortingProducers.add(coming.pop()!.producerId);
    if (isControlBatch) {
      if (records[0]?.key?.readInt16BE(MARKER_TYPE_AT) === ABORT) abortingProducers.delete(producerId);
    } else if (!(inTransaction && abortingProducers.has(producerId))) kept.push(records);
  }
  return { messages: kept.flat(), next };
}

/** Decodes a fetch response of versions 4 to 11, which Kafka has from 0.11 on. */
export async function decodeFetch(
  bytes: Buffer,
  version: number,
): Promise<{ clientSideThrottleTime: number; errorCode: number; partitions: FetchedPartition[] }> {
  const decoder = new Decoder(bytes);
  const offset = (): number => Number(decoder.readInt64().toString());
  const clientSideThrottleTime = decoder.readInt32();
  const [errorCode] = version >= 7 ? [decoder.readInt16(), decoder.readInt32()] : [0];

  async function partition(): Promise<FetchedPartition> {
    const head = {
      partition: decoder.readInt32(),
      errorCode: decoder.readInt16(),
      highWatermark: offset(),
      stableEnd: offset(),
    };
    // The log's first offset and the preferred replica are of no use here.
    if (version >= 5) offset();
    const aborted = decoder.readArray(() => ({ producerId: decoder.readInt64().toString(), firstOffset: offset() }));
    if (version >= 11) decoder.readInt32();
    return { ...head, ...(await messagesIn(decoder.readBytes() ?? Buffer.alloc(0), aborted)) };
  }

  const topics = decoder.readArray(() => {
    decoder.readString();
    return decoder.readArray(partition);
  });
  return { clientSideThrottleTime, errorCode, partitions: await Promise.all(topics.flat()) };
}
