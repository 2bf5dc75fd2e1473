import { Binary, BSON, type Collection, Decimal128, type Document, MongoClient, UUID } from "mongodb";
import { systemMessages } from "../../messages/en/systems.ts";
import { CodedError } from "../../messages/message.ts";
import { readingLimit } from "../capture-text.ts";
import { type ReadDocument, rowsOf } from "../documents.ts";
import { CONNECT_MILLIS, type Reader } from "../driver.ts";
import type { QueryOf } from "../requests.ts";
import { Decimal, isDocument, toJson } from "../values.ts";

const BY_ID = { _id: 1 } as const;

function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  if (isDocument(value)) return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, plain(field)]));
  if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return Number(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (value instanceof Decimal128) return new Decimal(value.toString());
  if (value instanceof Binary)
    return value.sub_type === Binary.SUBTYPE_UUID ? new UUID(value.value()).toString() : value.value();
  return value.toString === Object.prototype.toString ? BSON.EJSON.stringify(value) : String(value);
}

/** The ids at which the second split and each later one start, or null for a split that has nothing left. */
async function startsOf(collection: Collection, filter: Document, splits: number): Promise<(Document | null)[]> {
  const count = splits > 1 ? await collection.countDocuments(filter) : 0;
  const starts: (Document | null)[] = [];
  for (let split = 1; split < splits; split++) {
    const skip = Math.ceil((count * split) / splits);
    starts.push(await collection.findOne(filter, { projection: BY_ID, sort: BY_ID, skip }));
  }
  return starts;
}

export const read: Reader<QueryOf<"mongodb">> = async (query, { url }) => {
  const client = new MongoClient(url, { serverSelectionTimeoutMS: CONNECT_MILLIS, useBigInt64: true });
  try {
    const database = client.db();
    const collection = database.collection(query.collection);
    if (
      !(
        await database
          .listCollections({ name: query.collection }, { nameOnly: true, authorizedCollections: true })
          .toArray()
      ).length
    )
      throw new CodedError(systemMessages.noCollection(query.collection));
    const filter = BSON.EJSON.deserialize(query.filter, { useBigInt64: true });
    const starts = [undefined, ...(await startsOf(collection, filter, query.splits))];
    const count = readingLimit();
    const splits = await Promise.all(
      starts.map(async (min, partition) => {
        const max = starts[partition + 1] ?? undefined;
        const documents: ReadDocument[] = [];
        if (min === null || (min && max && BSON.EJSON.stringify(min) === BSON.EJSON.stringify(max))) return documents;
        // Bounds on the index, since $gte and $lt would pass over ids of another type.
        const bounds = (min ?? max) ? { hint: BY_ID, min, max } : {};
        for await (const document of collection.find(filter, { sort: BY_ID, batchSize: query.fetchSize, ...bounds })) {
          count(BSON.calculateObjectSize(document));
          const fields = plain(document) as Document;
          documents.push({ partition, document: fields, place: () => `_id ${toJson(fields._id ?? null)}` });
        }
        return documents;
      }),
    );
    return { partitions: query.splits, ...rowsOf(splits.flat(), query.columns) };
  } finally {
    await client.close();
  }
};
