import { kafka } from "./servers/kafka.ts";
import { mongodb } from "./servers/mongodb.ts";
import { mariadb, mysql } from "./servers/mysql.ts";
import { openSearch } from "./servers/opensearch.ts";
import { redis } from "./servers/redis.ts";

/** The tests and the commands that they run find each server as a connection in the environment. */
export default async function startServers(): Promise<() => Promise<unknown>> {
  const starters = Object.entries({
    SHOP: mariadb,
    STORE: mysql,
    CACHE: redis,
    LOGS: mongodb,
    SEARCH: openSearch,
    EVENTS: kafka,
  });
  // To start only some, name them, as in TIDEMARK_START=shop,cache.
  const wanted = process.env.TIDEMARK_START?.toUpperCase().split(",");
  const outcomes = await Promise.allSettled(
    starters
      .filter(([name]) => wanted?.includes(name) ?? true)
      .map(async ([name, start]) => {
        const server = await start();
        process.env[`TIDEMARK_CONNECTION_${name}`] = server.url;
        process.env[`TIDEMARK_PID_${name}`] = String(server.pid);
        for (const [part, value] of Object.entries(server.extras ?? {}))
          process.env[`TIDEMARK_${part}_${name}`] = value;
        return server;
      }),
  );
  const stop = () => Promise.all(outcomes.map((each) => each.status === "fulfilled" && each.value.stop()));
  const failed = outcomes.find((each) => each.status === "rejected");
  if (!failed) return stop;
  await stop();
  throw failed.reason;
}
