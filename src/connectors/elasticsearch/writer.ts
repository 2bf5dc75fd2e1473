// OpenSearch's driver works with both OpenSearch and Elasticsearch. Elastic's driver refuses any server but its own.
import { Client, errors } from "@opensearch-project/opensearch";
import { systemMessages } from "../../messages/en/systems.ts";
import { CodedError } from "../../messages/message.ts";
import { optionsOf } from "../address-options.ts";
import { ANSWER_MILLIS, type Rejection, type WriterDriver } from "../driver.ts";
import { bulkItem } from "../operations.ts";
import type { TargetOf } from "../requests.ts";

const TOO_MANY_REQUESTS = 429;
const UNAUTHORIZED = 401;
const UNAVAILABLE = 503;

export const driver: WriterDriver<TargetOf<"elasticsearch">> = {
  check: bulkItem,

  async connect(target, address) {
    optionsOf(address, []);
    const client = new Client({ node: address.url, maxRetries: 0, requestTimeout: ANSWER_MILLIS });
    // A user who may only write is forbidden this call, but has still logged in.
    await client.info().catch((error: unknown) => {
      if (!(error instanceof errors.ResponseError)) throw error;
      if (error.statusCode === UNAUTHORIZED) throw new CodedError(systemMessages.wrongPassword());
    });
    return {
      async send(writes) {
        const items = writes.map((write) => bulkItem(target, write));
        try {
          const { body } = await client.bulk({ body: `${items.map(({ text }) => text).join("\n")}\n` as never });
          const results = body.items.map(({ index }) => index!);
          return results.map(({ error, status }, place): Rejection | undefined => {
            const { id } = items[place]!;
            // If this document were sent again, it would replace the later document with the same id.
            const isReplaced = (): boolean =>
              id !== undefined &&
              results.some((each, other) => other > place && items[other]!.id === id && !each.error);
            const isRetriable = status === TOO_MANY_REQUESTS || status === UNAVAILABLE;
            return error && !(isRetriable && isReplaced())
              ? { reason: `${error.type}: ${error.reason}`, isRetriable }
              : undefined;
          });
        } catch (error) {
          if (!(error instanceof errors.ResponseError) || error.statusCode >= 500) throw error;
          return writes.map(() => ({
            reason: `${error.statusCode} ${error.message}`,
            isRetriable: error.statusCode === TOO_MANY_REQUESTS,
          }));
        }
      },
      close: () => client.close(),
    };
  },
};
