import { createClient, ErrorReply } from "redis";
import { CONNECT_MILLIS, type Rejection, type WriterDriver } from "../driver.ts";
import { redisCommand } from "../operations.ts";
import type { TargetOf } from "../requests.ts";

export const driver: WriterDriver<TargetOf<"redis">> = {
  check: redisCommand,

  async connect(target, { url }) {
    const client = createClient({ url, socket: { connectTimeout: CONNECT_MILLIS, reconnectStrategy: false } });
    // A connection that is lost fails its commands too.
    client.on("error", () => {});
    await client.connect();
    const rejection = (error: unknown): Rejection => {
      if (!(error instanceof ErrorReply)) throw error;
      return { reason: error.message, mayPass: /^(LOADING|BUSY) /.test(error.message) };
    };
    return {
      // Commands of one turn go out together, in order.
      send: (writes) =>
        Promise.all(
          writes.map((write) => client.sendCommand(redisCommand(target, write)).then(() => undefined, rejection)),
        ),
      close: () => client.destroy(),
    };
  },
};
