import { once } from "node:events";
import { createServer } from "node:http";
import { expect, holdWorkers, linkTo, Playground, scriptOf, test } from "./playground.ts";

test("segments go from worker to worker, and leave the sender's buffers detached", async ({ app, page }) => {
  await app.run("env.fromElements(1).print();");
  // The first example has a fix to check, on workers of its own. They outlive their frame for a moment.
  await expect(page.locator("iframe")).toHaveCount(1);
  const workerCount = await page.evaluate(() => Math.min(4, Math.max(2, navigator.hardwareConcurrency)));
  await expect.poll(() => page.workers().length).toBe(workerCount);
  const workers = page.workers();
  for (const worker of workers) {
    await worker.evaluate(() => {
      self.sent = [];
      Object.defineProperty(self, "sent", { enumerable: false });
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message, transfer) {
        const segments = Array.isArray(message) ? message.filter(({ bytes }) => bytes?.length > 0) : [];
        const sizes = segments.map(({ bytes }) => bytes.length);
        post.call(this, message, transfer);
        self.sent.push(
          ...segments.map(({ bytes }, place) => ({ before: sizes[place], after: bytes.buffer.byteLength })),
        );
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
  [
    "an endless loop in a function",
    "env.fromElements(1).rebalance().map(() => { while (true); }).print();",
    /Line 3.*endless loop/,
  ],
  [
    "endless output",
    "env.fromElements(1).flatMap((n, out) => { while (true) out.collect(n); }).print();",
    /was stopped/,
  ],
  ["endless allocation", "env.fromElements(1).map(() => { for (let all; ; ) all = { all }; }).print();", /was stopped/],
  ["endless logging", "env.fromElements(1).map(() => { while (true) console.log(1); }).print();", /was stopped/],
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

test("a worker that is held up for seconds is not taken for an endless loop", { tag: "@sweep" }, async ({ app }) => {
  // Code that the script makes as it runs has no loop guard, so to the page this is a thread that gets no time.
  await app.run(`const holdUp = new Function("for (const end = performance.now() + 5000; performance.now() < end; );");
    env.fromElements(0).map((n) => { holdUp(); while (n < 1000) n++; return n; }).print();`);
  await expect(app.rows("Output")).toHaveText([/1000$/]);
});

test("a source that is too large to trace runs untraced, and says so", async ({ app, page }) => {
  await app.run("env.fromSequence(1, 1_000_001).filter((n) => n % 500_000 === 1).print();");
  await expect(page.getByRole("heading", { name: "Too large to trace" })).toBeVisible();
  await expect(app.rows("Output")).toHaveText(["1", "500001", "1000001"]);
  expect(await app.downloadResults()).toContain('"value":1000001}');
  await app.choose("Export", "Flink project");
  await expect(app.dialog.getByRole("alert")).toContainText("too large to trace");
});

test("a long run shows its progress and can be cancelled", async ({ app, page }) => {
  await app.retype("env.fromSequence(1, 1e12).filter((n) => n < 0).print();");
  await expect(page.getByRole("progressbar", { name: "Running…" })).toHaveAttribute("value", /^\d/);
  await app.button("Cancel the run").click();
  await expect(page.getByText("The run was cancelled")).toBeVisible();
  await expect.poll(() => page.workers().filter((worker) => worker.url().startsWith("blob:null")).length).toBe(0);

  await app.choose("Export", "Flink project");
  await expect(app.dialog.getByRole("alert")).toContainText("The pipeline is paused");
  await app.button("Run").click();
  await expect(app.dialog.getByRole("status")).toHaveText("Waiting for the run to end…");
  await app.button("Close").click();
  await expect(app.button("Export")).toBeFocused();
  await app.retype("env.fromElements(41).print();");
  await expect(app.rows("Output")).toHaveText([/41$/]);
});

test("code from a link reaches neither the network nor saved workspaces", async ({ app, page }) => {
  await app.sendEvent("secret,1,1");
  await app.saved();
  const paths = [];
  const server = createServer((request, response) => response.end(String(paths.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  try {
    const code =
      scriptOf(`const outcome = (action) => { try { action(); return "allowed"; } catch (error) { return error.name; } };
      env.fromElements(
        outcome(() => { const request = new XMLHttpRequest(); request.open("GET", "${url}/xhr", false); request.send(); }),
        outcome(() => importScripts("${url}/script")),
        outcome(() => indexedDB.open("tidemark")),
        outcome(() => localStorage.length),
      ).print();
      fetch("${url}/fetch").catch(() => {});
      outcome(() => new WebSocket("${url.replace("http", "ws")}/socket"));`);
    await page.goto(linkTo({ code }));
    await expect(app.rows("Output")).toHaveText([/NetworkError/, /NetworkError/, /SecurityError/, /ReferenceError/]);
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

test(
  "after 200 quick edits the picture is that of the last, and workers and memory are back to their level",
  { tag: "@sweep" },
  async ({ app, page }) => {
    const devtools = await page.context().newCDPSession(page);
    async function level() {
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
      return { workers: page.workers().length, bytes: usedSize + backingStorageSize };
    }
    /** Edits follow each other at once, and each tenth waits for its picture. */
    async function edit(firstRows, lastRows) {
      for (let rows = firstRows; rows <= lastRows; rows++) {
        await app.editor.fill(
          scriptOf(`env.fromSequence(1, ${rows}).rebalance().filter((n) => n === ${rows}).print();`),
        );
        if (rows % 10 > 0) continue;
        await app.settled();
        expect(await app.rows("Output").allTextContents()).toEqual([expect.stringMatching(`${rows}$`)]);
      }
    }
    await edit(4971, 5000);
    const before = await level();
    await edit(5001, 5200);
    await expect.poll(() => page.workers().length).toBeLessThanOrEqual(before.workers);
    // Each picture that was kept would add about 2 MB.
    expect((await level()).bytes - before.bytes).toBeLessThan(5e6);
  },
);

test("workers that are slow to start are waited for", async ({ page }) => {
  await page.clock.install();
  const releaseWorkers = await holdWorkers(page);
  await page.goto("./");
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().startsWith("blob:null")).length)
    .toBeGreaterThan(0);
  // That is longer than a worker may stay silent once it has started.
  await page.clock.runFor(35_000);
  await releaseWorkers();
  await expect(new Playground(page).marks(/^Row/)).toHaveCount(10);
});
