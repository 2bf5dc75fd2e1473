import { kafka, mariadb, mongodb, openSearch, redis } from "./servers.ts";

/** The tests and the commands that they run find each server as a connection in the environment. */
export default async function startServers(): Promise<() => Promise<unknown>> {
  const starters = Object.entries({ SHOP: mariadb, CACHE: redis, LOGS: mongodb, SEARCH: openSearch, EVENTS: kafka });
  const outcomes = await Promise.allSettled(
    starters.map(async ([name, start]) => {
      const server = await start();
      process.env[`TIDEMARK_CONNECTION_${name}`] = server.url;
      process.env[`TIDEMARK_PID_${name}`] = String(server.pid);
      return server;
    }),
  );
  const stop = () => Promise.all(outcomes.map((each) => each.status === "fulfilled" && each.value.stop()));
  const failed = outcomes.find((each) => each.status === "rejected");
  if (!failed) return stop;
  await stop();
  throw failed.reason;
}
