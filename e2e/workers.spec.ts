import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "./playground.ts";

test("segments go from worker to worker, and leave the sender's buffers detached", async ({ app, page }) => {
  const workers = [];
  for (const worker of page.workers())
    if ((await worker.evaluate(() => self.name)).startsWith("pipeline")) workers.push(worker);
  for (const worker of workers) {
    await worker.evaluate(() => {
      self.sent = [];
      Object.defineProperty(self, "sent", { enumerable: false });
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message, transfer) {
        const before = message.bytes?.byteLength;
        post.call(this, message, transfer);
        if (message.kind === "segment" && before > 0) self.sent.push({ before, after: message.bytes.byteLength });
      };
    });
  }

  await app.run(
    `env.setParallelism(2).fromElements("a", "b").map((s) => s.repeat(100000)).global().map((s) => s.length).print();`,
  );
  await expect(app.rows("Output")).toHaveText([/100000$/, /100000$/]);
  const sent = await Promise.all(workers.map((worker) => worker.evaluate(() => self.sent)));
  expect(sent.filter((segments) => segments.length > 0).length).toBeGreaterThanOrEqual(2);
  expect(Math.max(...sent.flat().map(({ before }) => before))).toBe(32 * 1024);
  expect(sent.flat().filter(({ after }) => after !== 0)).toEqual([]);
});

for (const [what, body, message] of [
  ["an endless loop at the top level", "while (true);", /endless loop/],
  [
    "an endless loop in a function",
    "env.fromElements(1).rebalance().map(() => { while (true); }).print();",
    /endless loop/,
  ],
  [
    "endless output",
    "env.fromElements(1).flatMap((n, out) => { while (true) out.collect(n); }).print();",
    /was stopped/,
  ],
  ["endless logging", "env.fromElements(1).map(() => { while (true) console.log(1); }).print();", /was stopped/],
  ["too many records", "env.fromSequence(1, 1e12).print();", /too many to trace/],
]) {
  test(`${what} is stopped, and the next edit runs`, async ({ app }) => {
    await app.retype(body);
    await app.marks(/^Row 9,/).click();
    await expect(app.region("Why")).toContainText("too late");
    await expect(app.failure).toContainText(message);
    await app.retype("env.fromElements(41).print();");
    await expect(app.rows("Output")).toHaveText([/41$/]);
  });
}

test("a pipeline reaches neither the network nor the page's storage", async ({ app, page }) => {
  const paths = [];
  const server = createServer((request, response) => response.end(String(paths.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  try {
    await app.run(`const outcome = (action) => { try { action(); return "allowed"; } catch (error) { return error.name; } };
      env.fromElements(
        outcome(() => { const request = new XMLHttpRequest(); request.open("GET", "${url}/xhr", false); request.send(); }),
        outcome(() => importScripts("${url}/script")),
        outcome(() => indexedDB.open("saved")),
      ).print();`);
    await expect(app.rows("Output")).toHaveText([/NetworkError/, /NetworkError/, /SecurityError/]);
    await page.evaluate((address) => fetch(`${address}/page`, { mode: "no-cors" }), url);
    expect(paths).toEqual(["/page"]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test("the page loads nothing from outside its own folder", async ({ app, page, baseURL }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.reload();
  await app.monacoLoaded();
  expect(urls.length).toBeGreaterThan(3);
  expect(urls.filter((url) => url.startsWith("http") && !url.startsWith(baseURL))).toEqual([]);
});
