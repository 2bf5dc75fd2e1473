import { writeFile } from "node:fs/promises";
import { expect, test } from "./playground.ts";

const choice = (app, name) => app.dialog.getByRole("combobox", { name, exact: true });
const chosen = (app, name) => choice(app, name).locator("option:checked");
const firstRow = (app) => app.dialog.getByRole("row").nth(1);
const balance = (app) => app.page.getByRole("group", { name: "Balance" });

async function codeOf(app) {
  return JSON.parse((await app.downloaded(() => app.choose("Workspace", "Download the workspace"))).bytes).code[0].text;
}

for (const [path, time, key, first, rows] of [
  ["ui/examples/pipelines/sensor.txt", "f1", "f0", "2019-01-17 09:43:19", 12],
  ["formats/samples/orders.csv", "f3", "f0", "2023-11-14 22:14:02", 5],
  ["formats/samples/access.log", "word 3 + word 4", "word 0", "2024-05-03 10:05:03", 3],
  ["formats/samples/rides.csv", "pickup", "vendor", "2020-07-01 00:25:32", 3],
  ["formats/samples/halle.csv", "Zeit", "Sensor", "2026-12-25 08:00:05", 3],
  ["formats/samples/edits.jsonl", "time", "channel", "2026-01-05 00:49:12.942", 3],
]) {
  test(`${path.split("/").at(-1)} reaches a timeline through the preview`, async ({ app, page }) => {
    await page.getByLabel("Add file").setInputFiles(`src/${path}`);
    await expect(chosen(app, "Event time")).toHaveText(time);
    await expect(chosen(app, "Key")).toHaveText(key);
    await expect(firstRow(app).getByRole("cell").nth(1)).toContainText(first);
    await app.createPipeline();
    await expect(app.marks(/^Row/)).toHaveCount(rows);
    await expect(balance(app)).toContainText(`${rows} rows`);
  });
}

test("the choices are in the code", async ({ app }) => {
  await app.pick(
    "t.csv",
    "shop,when,received,partition\na,2024-05-03 10:00,1714723201,7\nb,2024-05-03 11:00,1714726801,3",
  );
  await expect(app.dialog).toContainText("The times name no zone, and are read as UTC.");
  await choice(app, "Zone").selectOption("Europe/Berlin");
  await expect(firstRow(app)).toContainText("2024-05-03 08:00:00");
  await expect(chosen(app, "Arrival time")).toHaveText("none: the file's order");
  await app.button("Replay in that order").click();
  await expect(chosen(app, "Arrival time")).toHaveText("received");
  await expect(chosen(app, "Partition")).toHaveText("partition");
  await choice(app, "Key").selectOption("shop");
  await choice(app, "Window").selectOption("1 d");
  await choice(app, "Out-of-orderness").selectOption("5 min");
  await app.createPipeline();
  await expect(app.rows("Output")).toHaveCount(2);
  expect(await codeOf(app)).toMatch(
    /Europe\/Berlin[^]*epoch-seconds[^]*ofMinutes\(5\)[^]*PartitionedSource[^]*row\.shop[^]*ofDays\(1\)[^]*ofHours\(-2\)/,
  );
});

test("03/05 is asked about, and another pattern can be stated", async ({ app }) => {
  await app.pick("t.csv", "k,t\na,03/05/2024 10:00\nb,04/05/2024 10:00");
  await expect(app.dialog).toContainText("03/05/2024 10:00 can be read in more than one way");
  await expect(app.button("Create pipeline")).toBeDisabled();
  await choice(app, "Format of the event time").selectOption("MM/dd/yyyy HH:mm → 2024-03-05 10:00:00");
  await expect(firstRow(app)).toContainText("2024-03-05 10:00:00");
  await choice(app, "Format of the event time").selectOption("another pattern…");
  await app.dialog.getByRole("textbox", { name: "Pattern of the event time" }).fill("dd/MM/yyyy mm:ss");
  await expect(firstRow(app)).toContainText("2024-05-03 00:10:00");
  await app.createPipeline();
  await expect(app.marks(/^Row/)).toHaveCount(2);
});

test("a file that is not UTF-8 is named as such, and takes an encoding", async ({ app }) => {
  await app.pick("t.csv", Buffer.from("port;time\nBüsum;2024-05-03\nBüsum;2024-05-04\nKiel;2024-05-04", "latin1"));
  await expect(app.dialog.getByRole("alert")).toContainText("not UTF-8");
  await choice(app, "Encoding").selectOption("Western (Windows-1252)");
  await app.createPipeline();
  await expect(app.rows("Output").first()).toContainText("Büsum");
});

test("bad rows are listed by line, and are left out only on request", async ({ app, page }) => {
  await app.pick("t.csv", "k,time\na,2024-05-03\nb\na,soon\nb,2024-05-04\n");
  await expect(app.dialog.getByRole("alert")).toContainText(/2 rows cannot be read.*Line 3: .*Line 4: .*soon/);
  await expect(app.button("Create pipeline")).toBeDisabled();
  await app.dialog.getByRole("checkbox", { name: "Leave them out" }).check();
  await app.createPipeline();
  await expect(app.marks(/^Row/)).toHaveCount(2);
  await page.getByRole("tab", { name: "Console" }).click();
  await expect(page.getByRole("log")).toContainText(/line 3: left out.*line 4: left out/);
});

test("an untidy table is put right with the dialog's own controls", async ({ app }) => {
  const rows = [
    '"Big" monitor,2024-05-03,9',
    "cable,2024-05-04,8ooo,x",
    "cable,2024-05-05,10,",
    "mouse,2024-05-06,n/a",
    '"cut',
  ];
  await app.pick("t.csv", ["Report:,Sales,,", "item,time,n,n", ...rows].join("\n"));
  await expect(app.dialog).toContainText('column 4 is read as "n_2"');
  await choice(app, "Key").selectOption("none");
  await choice(app, "Short rows").selectOption("end in empty cells");
  await expect(app.dialog).toContainText('"8ooo" is not a number');
  await expect(app.dialog).not.toContainText("{");
  await choice(app, "Type of n").selectOption("number");
  await expect(app.dialog.getByRole("alert")).toContainText(/2 rows cannot be read.*Line 4: "8ooo".*Line 7: a quoted/);
  await expect(chosen(app, "Key")).toHaveText("none");
  await app.dialog.getByRole("checkbox", { name: "Leave them out" }).check();
  await app.createPipeline();
  await expect(balance(app)).toContainText("3 rows = 3 in results");
});

test("a spreadsheet is told to be saved as CSV, and a Kafka dump needs no choice", async ({ app }) => {
  await app.pick("t.xlsx", Buffer.from("PK\x03\x04\xff", "latin1"));
  await expect(app.dialog.getByRole("alert")).toContainText("Save the sheet as CSV");
  await expect(choice(app, "Encoding")).toHaveCount(0);
  await app.button("Cancel").click();

  const lines = [0, 1, 0].map((part, row) => `CreateTime:170000000${row}000\tPartition:${part}\t{"user":"u${part}"}`);
  await app.pick("dump.txt", lines.join("\n"));
  await expect(chosen(app, "Read as")).toHaveText("Kafka console");
  await app.createPipeline();
  await expect(balance(app)).toContainText("3 rows = 3 in results");
});

test("a script's own sum over a stray cell fails, and names the cell", async ({ app }) => {
  await app.pick("t.csv", "k,v\na,9\na,10\na,8ooo");
  await app.button("Only add the file").click();
  await app.run('env.readCsv("t.csv").keyBy((r) => r.k).reduce((a, b) => ({ ...a, v: a.v + b.v })).print();');
  await expect(app.failure).toContainText('t.csv, line 4: "8ooo" is not a number');
});

test("a file that runs newest first is not sorted unless that is asked for", async ({ app }) => {
  const text = `time\n${[9, 7, 5, 3, 1].map((day) => `2024-05-0${day}`).join("\n")}`;
  await app.pick("a.csv", text);
  await choice(app, "Window").selectOption("1 d");
  await app.createPipeline();
  await expect(balance(app)).toContainText("4 dropped");
  await app.pick("b.csv", text);
  await app.button("Replay the oldest first").click();
  await app.createPipeline();
  await expect(balance(app)).toContainText("5 rows = 5 in results");
});

test("rows are pasted on the page, or into the dialog", async ({ app, page }) => {
  await app.paste("id\ttime\n007\t1714730703000\n1234567890123456789\t1714730704000");
  await expect(chosen(app, "Separator")).toHaveText("tab");
  await app.createPipeline();
  await expect(app.rows("Input")).toHaveText([/007/, /1234567890123456789/]);

  await app.choose("Add data", "Paste rows");
  await page.getByRole("textbox", { name: "Rows" }).fill('{ "hits": [\n{ "at": "2024-05-03T10:00Z" }\n] }');
  await app.button("Preview").click();
  await expect(app.dialog).toHaveAccessibleName("Start from pasted.json");
  await app.createPipeline();
  await expect(app.marks(/^Row/)).toHaveCount(1);
});

test("pasted rows can be corrected, and are kept until they are added", async ({ app, page }) => {
  const rows = page.getByRole("textbox", { name: "Rows" });
  await app.choose("Add data", "Paste rows");
  await rows.fill('[{"a":1},\n{"a":2');
  await app.button("Preview").click();
  await expect(app.dialog.getByRole("alert")).toContainText("Edit the rows");
  await page.keyboard.press("Escape");
  await app.choose("Add data", "Paste rows");
  await app.button("Preview").click();
  await app.button("Edit the rows").click();
  await expect(rows).toHaveValue('[{"a":1},\n{"a":2');
  await rows.fill('[{"a":1},\n{"a":2}]');
  await app.button("Preview").click();
  await app.createPipeline();
  await expect(app.rows("Output")).toHaveCount(2);
  await app.choose("Add data", "Paste rows");
  await expect(rows).toHaveValue("");
});

test("the generator keeps its settings when it is cancelled", async ({ app, page }) => {
  await app.choose("Add data", "Generate events");
  await page.getByRole("spinbutton", { name: "Seed" }).fill("77");
  await page.keyboard.press("Escape");
  await app.choose("Add data", "Generate events");
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toHaveValue("77");
});

test("on a phone, the buttons say what stops a pipeline, and which of them ignores the choices", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.pick("t.csv", "k,time\na,2024-05-03\nb\na,2024-05-04\nb,2024-05-05");
  const [caveats, leaveOut] = [
    app.dialog.getByRole("status"),
    app.dialog.getByRole("checkbox", { name: "Leave it out" }),
  ];
  await expect(caveats).toHaveText("A pipeline needs 1 bad row corrected or left out. Show");
  await expect(caveats).toBeInViewport();
  await app.button("Show").click();
  await expect(leaveOut).toBeInViewport();
  await leaveOut.check();
  await expect(caveats).toContainText("“Only add the file” ignores your choices");
  await leaveOut.uncheck();
  await expect(caveats).not.toContainText("ignores");
  await choice(app, "First row").selectOption("is data");
  await expect(caveats).toContainText("ignores");
});

test("a large file is read on a worker, with progress, and can be cancelled", async ({ app, page }) => {
  const chooser = page.waitForEvent("filechooser");
  await app.choose("Add data", "Choose a file");
  // Playwright takes longer to send this much from memory than the page takes to read it.
  const path = test.info().outputPath("large.csv");
  await writeFile(path, `k,time\n${"a,2024-05-03 10:00:00\n".repeat(1_500_000)}`);
  await (await chooser).setFiles(path);
  await expect(page.getByRole("progressbar", { name: "Reading the file" })).toHaveAttribute("value", /^[1-9]/);
  await app.button("Cancel").click();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("intake")).length).toBe(0);
  await expect(page.getByRole("tab", { name: "large.csv" })).toHaveCount(0);
});

test("generated events follow their seed, and a quiet partition is named", async ({ app, page }) => {
  const generate = async (values, action = "Create pipeline") => {
    await app.choose("Add data", "Generate events");
    for (const [name, value] of Object.entries(values))
      await page.getByRole("spinbutton", { name: new RegExp(`^${name}`) }).fill(value);
    await app.button(action).click();
    await expect(app.dialog).toHaveCount(0);
    await app.settled();
    return String((await app.downloaded(() => app.button("Download generated.csv").click())).bytes);
  };
  const first = await generate({ Rows: "80", Partitions: "2", "It goes quiet": "30" });
  await expect(balance(app)).toContainText("80 rows");
  await expect(page.getByRole("article", { name: /A quiet input/ })).toContainText("partition 1");
  expect(await generate({ Seed: "2" }, "Only replace generated.csv")).not.toBe(first);
  expect(await generate({ Seed: "1" }, "Only replace generated.csv")).toBe(first);
});
