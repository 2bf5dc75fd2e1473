import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { expectNoSeriousViolation } from "./axe.ts";
import { expect, linkTo, scriptOf, test } from "./playground.ts";

const jobWith = (step = "") =>
  scriptOf(`env.readCsv("visits.csv")${step}
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((e) => e.ts))
  .filter((e) => e.kind === "visit").map((e) => [e.user, 1]).keyBy((e) => e[0])
  .window(TumblingEventTimeWindows.of(10000)).sum(1).print();`);
/** Row 151 is too late. */
const VISITS = `user,kind,ts\n${Array.from({ length: 200 }, (_, n) => `secret ${n % 3},visit,${(n === 150 ? 120 : n) * 1000}\n`).join("")}`;
const linkWith = (code) => linkTo({ name: "Secret shop", code, files: [{ name: "visits.csv", text: VISITS }] });
const unpacked = (link) => gunzipSync(Buffer.from(link.split("workspace=")[1], "base64url")).toString();
/** A run that lacks the first row never ends, so the search is still under way when it is cancelled. */
const SLOW = `.filter(((isFirst) => (e) => { while (isFirst && e.ts > 0); isFirst = false; return true; })(true))`;

test("a finding becomes a new workspace of two rows, and then a link without its texts", async ({ app, page }) => {
  await app.open(linkWith(jobWith()));
  await page
    .getByRole("article", { name: /too late/ })
    .getByRole("button", { name: "Make a small example" })
    .click();
  const notice = page.getByRole("status").filter({ hasText: "With 2 of 200 rows" });
  await expect(notice).toContainText("the same kind of finding");
  await expect(notice).toBeFocused();
  await expect(app.title()).toHaveText("Small example");
  await expect(app.rows("Input")).toHaveCount(2);
  await expect(page.getByRole("article", { name: /too late/ })).toBeVisible();
  await expect(app.button("Make a small example")).toHaveCount(0);

  await app.button("Replace keys and text").click();
  await expect(app.dialog.getByRole("listitem").first()).toHaveText(
    'Texts that the code names or depends on: "visit".',
  );
  await expectNoSeriousViolation(page, "light", "[role=dialog]");
  await app.button("Get a link").click();
  const shared = unpacked(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  expect(shared).toContain(",visit,120000");
  expect(shared).not.toMatch(/secret/i);
  await app.button("Close").click();

  await app.picker.selectOption({ label: "Secret shop" });
  await expect(page.getByRole("group", { name: "Balance" })).toContainText("200 rows");
  await expect(app.button("What was not replaced")).toHaveCount(0);
});

test("a result is chosen in its small example", async ({ app, page }) => {
  await app.open(linkWith(jobWith()));
  await app.rows("Output").first().click();
  await app.button("Make a small example").first().click();
  await expect(page.getByRole("status").filter({ hasText: "With 4 of 200 rows" })).toContainText("the same result");
  await expect(page.getByRole("tabpanel", { name: /^Why/ })).toContainText('["secret 0", 4]');
});

test("a search can be cancelled, and rows that the code makes are refused", async ({ app, page }) => {
  await app.open(linkWith(jobWith(SLOW)));
  await app.button("Make a small example").first().click();
  await expect(app.dialog.getByRole("progressbar", { name: "Making a small example" })).toBeVisible();
  await app.dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(app.dialog).toHaveCount(0);
  await expect(app.title()).toHaveText("Secret shop");

  await app.run("env.fromSequence(1, 50).print();");
  await app.rows("Output").first().click();
  await app.button("Make a small example").click();
  await expect(page.getByRole("alert")).toContainText("are made by the code");
});

test("tidemark shrink lists the choices, writes a file or a link, and leaves nothing after Ctrl-C", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "tidemark-shrink-"));
  const cli = resolve("dist/node/cli.js");
  const tidemark = (...args) =>
    spawnSync(process.execPath, [cli, ...args, "--workers", "1"], { cwd, encoding: "utf8" });
  for (const [name, text] of Object.entries({ "job.ts": jobWith(), "slow.ts": jobWith(SLOW), "visits.csv": VISITS }))
    writeFileSync(join(cwd, name), text);

  const wrong = tidemark("shrink", "job.ts", "--row", "201");
  expect(wrong.status).toBe(2);
  expect(wrong.stderr).toMatch(/no row 201.*\n {2}--finding 1 .*too late[^]*from 1 to 200\n {2}--result 1 /);

  const made = tidemark(
    "shrink",
    "job.ts",
    "--row",
    "151",
    "--neutral",
    "--out",
    "a.tidemark",
    "--link",
    "http://localhost:4173/",
  );
  expect(made.stderr).toContain("With 2 of 200 rows, the row has the same fate");
  const written = readFileSync(join(cwd, "a.tidemark"), "utf8");
  expect(JSON.parse(unpacked(made.stdout.trim()))).toEqual(JSON.parse(written));
  expect(written).not.toContain("secret");
  expect(tidemark("run", "a.tidemark", "--explain").stderr).toContain("1 dropped");
  expect(tidemark("shrink", "job.ts", "--result", "1", "--out", "a.tidemark").status).toBe(2);
  expect(readFileSync(join(cwd, "a.tidemark"), "utf8")).toBe(written);

  const child = spawn(process.execPath, [cli, "shrink", "slow.ts", "--row", "151"], { cwd });
  const [progress] = await once(child.stderr, "data");
  child.kill("SIGINT");
  expect([String(progress), await once(child, "exit")]).toEqual([
    expect.stringMatching(/^[A-Z].*…\n/),
    [null, "SIGINT"],
  ]);
  expect(readdirSync(cwd).sort()).toEqual(["a.tidemark", "job.ts", "slow.ts", "visits.csv"]);
  rmSync(cwd, { recursive: true });
});
