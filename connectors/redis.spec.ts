import { once } from "node:events";
import { connect, createServer } from "node:net";
import { redis } from "./servers/redis.ts";
import { expect, redisCall, test as base } from "./systems.ts";

const test = base.extend({
  /** Starts a server for this test alone. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  ownServer: async ({}, use) => {
    const started = [];
    await use(async (...settings) => started[started.push(await redis(...settings)) - 1]);
    await Promise.all(started.map((server) => server.stop()));
  },
});

const writing = (command) => `env.fromData(["first", "second", "third"], { arrival: () => 0 })
  .sinkTo(RedisSink.of("cache", { command: "${command}", key: "k" }));`;
const without = (...commands) => commands.flatMap((command) => ["--rename-command", command, ""]);

/**
 * Starts a proxy that passes everything on, but makes the server busy with a script for the first command that contains
 * "first".
 */
async function busyOnce(url) {
  let wasBusy = false;
  const proxy = createServer(async (client) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    server.on("data", (bytes) => client.write(bytes));
    client.on("error", () => {}).on("close", () => server.destroy());
    for await (const bytes of client) {
      for (const command of bytes.toString("latin1").split(/(?=\*\d+\r\n)/)) {
        const send = () => Promise.all([once(server, "data"), server.write(command, "latin1")]);
        if (wasBusy || !command.includes("first")) {
          await send();
          continue;
        }
        const script = redisCall(["EVAL", "while true do end", "0"], url).catch(String);
        await expect.poll(() => redisCall(["PING"], url).catch(String)).toContain("BUSY");
        const [[reply]] = await send();
        wasBusy = String(reply).startsWith("-BUSY");
        await redisCall(["SCRIPT", "KILL"], url);
        await script;
      }
    }
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return { url: url.replace(/\d+$/, proxy.address().port), wasBusy: () => wasBusy, close: () => proxy.close() };
}

for (const [kind, settings] of Object.entries({
  "with transactions": [],
  "with no HELLO and no MULTI": without("HELLO", "MULTI"),
}))
  for (const [command, question, answer] of [
    ["SET", ["GET", "k"], "third"],
    ["RPUSH", ["LRANGE", "k", "0", "-1"], ["first", "second", "third"]],
  ])
    test(`${command} keeps its order when a server ${kind} is busy for one command`, async ({ ownServer, run }) => {
      const { url } = await ownServer("--busy-reply-threshold", "10", ...settings);
      const proxy = await busyOnce(url);
      const { status, stderr } = await run(writing(command), [], { TIDEMARK_CONNECTION_CACHE: proxy.url }).finally(
        proxy.close,
      );
      expect({ status, wasBusy: proxy.wasBusy() }, stderr).toEqual({ status: 0, wasBusy: true });
      expect(await redisCall(question, url)).toEqual(answer);
    });

test("Redis is reached by TLS, with a certificate that is checked, and never by an option that is ignored", async ({
  ownServer,
  run,
}) => {
  const { url, extras } = await ownServer();
  const at = (address) => run(writing("SET"), [], { TIDEMARK_CONNECTION_CACHE: address });
  expect((await at(extras.SECURE)).stderr).toMatch(/failed.*certificate/);
  expect((await at(`${url}?ssl=true`)).stderr).toContain("the option ssl, which is not known");
  expect(await redisCall(["GET", "k"], url)).toBe(null);
  expect((await at(`${extras.SECURE}?ssl-ca=${extras.AUTHORITY}`)).status).toBe(0);
  expect(await redisCall(["GET", "k"], url)).toBe("third");
  // The password does no harm once the server needs none.
  await redisCall(["CONFIG", "SET", "requirepass", ""], url);
  expect((await at(url)).status).toBe(0);
});
