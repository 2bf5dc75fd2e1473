// Kafka topics with a history, and a relay between the command and the broker.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { begin, createTopic, expect, produce, urlOf, withAdmin } from "./systems.ts";

/**
 * Creates a topic whose values are their timestamps in seconds. A marker has the time of the test, which is later than
 * all of them.
 */
export async function transactionalTopic(topic) {
  await createTopic(topic, 1);
  const at = (...seconds) => seconds.map((second) => [0, 1000 * second, `${second}`]);
  // Offsets 2, 5, 7 and 9 are markers.
  for (const [end, ...seconds] of [
    ["commit", 1, 2],
    ["abort", 3, 4],
    ["commit", 5],
    ["commit", 6],
  ])
    await (
      await begin(topic, at(...seconds))
    )(end);
}

/** Whether the topic is compacted, so that the broker no longer finds the old b by its time. */
async function isCompacted(topic) {
  const [{ offset }] = await withAdmin((admin) => admin.fetchTopicOffsetsByTimestamp(topic, 2000));
  return offset !== "1";
}

/**
 * Creates a topic that holds a, c, b and d at offsets 0, 2, 3 and 4, and whose first segment ends in an empty batch.
 */
export async function compactedTopic(topic) {
  await createTopic(topic, 1, {
    "cleanup.policy": "compact",
    "segment.bytes": `${2 ** 20}`,
    "min.cleanable.dirty.ratio": "0",
  });
  // No two of these fit in one segment.
  const large = "x".repeat(600_000);
  await produce(topic, [[0, 1000, large, "a"]]);
  // The broker keeps the last batch of an idempotent producer, even with no messages.
  await produce(topic, [[0, 2000, "old", "b"]], { idempotent: true });
  await produce(topic, [
    [0, 3000, large, "c"],
    [0, 4000, "new", "b"],
  ]);
  await (
    await begin(topic, [[0, 5000, large, "d"]])
  )("commit");
  await expect.poll(() => isCompacted(topic)).toBe(true);
}

/** Calls `onFrame` with each whole request or answer, after its length. */
function readFrames(socket, onFrame) {
  let bytes = Buffer.alloc(0);
  socket.on("data", (chunk) => {
    bytes = Buffer.concat([bytes, chunk]);
    while (bytes.length >= 4 && bytes.length >= 4 + bytes.readInt32BE()) {
      const end = 4 + bytes.readInt32BE();
      onFrame(bytes.subarray(0, end));
      bytes = bytes.subarray(end);
    }
  });
}

/**
 * Passes everything on to the tests' broker, and gives itself as that broker's address. `onProduce` may change a request
 * in place, and returns "unanswered" to cut the connection once the broker has it. While `isDown`, it passes nothing.
 */
export async function startRelay(onProduce = () => {}) {
  const broker = new URL(urlOf("events"));
  const sockets = new Set();
  const hostAndPort = (port) => Buffer.from([...Buffer.from(broker.hostname), 0, 0, port >> 8, port & 0xff]);
  const server = createServer((client) => {
    if (relay.isDown) return client.destroy();
    const upstream = connect(+broker.port, broker.hostname);
    let isUnanswered = false;
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [client, upstream].forEach((each) => each.destroy()));
    }
    readFrames(client, (request) => {
      const isProduce = request.readInt16BE(4) === 0;
      isUnanswered = isProduce && onProduce(request) === "unanswered";
      upstream.write(request);
    });
    readFrames(upstream, (answer) => {
      const place = answer.indexOf(hostAndPort(+broker.port));
      if (place >= 0) hostAndPort(server.address().port).copy(answer, place);
      if (isUnanswered) client.destroy();
      else client.write(answer);
    });
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const relay = {
    env: { TIDEMARK_CONNECTION_EVENTS: urlOf("events").replace(/\d+$/, server.address().port) },
    isDown: false,
    cut() {
      relay.isDown = true;
      for (const socket of sockets) socket.destroy();
    },
  };
  return relay;
}

// Other addresses of the same broker.
export const secure = (host = "127.0.0.1") =>
  urlOf("events").replace("kafka:", "kafkas:").replace(/@.*/, `@${host}:${process.env.TIDEMARK_SECURE_PORT_EVENTS}`);
export const scram = (url, bits) => `${url.replace("tester", `scram${bits}`)}?mechanism=scram-sha-${bits}`;
export const authority = (path = process.env.TIDEMARK_AUTHORITY_EVENTS) => `ssl-ca=${encodeURIComponent(path)}`;
