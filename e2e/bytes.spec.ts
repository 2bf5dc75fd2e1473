import { expect, test } from "./playground.ts";

const edge = (app, name) => app.region("Job graph").getByRole("button", { name });
const note = (app, words) =>
  app.page.getByRole("list", { name: "What the bytes say" }).getByRole("listitem").filter({ hasText: words });
const hex = (app) => app.page.getByRole("group", { name: "Segments" });

test("each edge shows its type, where that came from, and what Java would need", async ({ app }) => {
  await app.run(`const { Row, Types } = tidemark;
    env.fromElements("a", "b").name("A")
      .map((s) => [s, 1]).name("B")
      .flatMap(([s], out) => out.collect(s)).name("C")
      .map({ map: (s) => [s, s === "a" ? 1 : "x"] }).name("D")
      .map(([s]) => Row.of(s)).name("E")
      .map((row) => row).returns(Types.ROW(Types.STRING)).name("F")
      .map((row) => (row.getField(0) === "a" ? { x: 1 } : { y: 1 })).name("G").print();`);
  for (const label of [
    "From A to B: String, inferred",
    "From B to C: Tuple2<String, Long>, inferred, needs .returns in Java",
    "From C to D: String, inferred, needs .returns in Java",
    "From D to E: Tuple2<String, GenericType>, part generic",
    "From E to F: Row(f0: String), inferred, needs .returns in Java",
    "From F to G: Row(f0: String), declared",
    "From G to print: GenericType, generic",
  ]) {
    await expect(app.button(label)).toHaveCount(1);
  }
  for (const [name, why] of [
    [/^From B/, "loses its type arguments"],
    [/^From C/, "takes a Collector"],
    [/^From D/, "The field f1 is generic, because it is sometimes Long and sometimes String"],
    [/^From E/, "fall back to Kryo"],
    [/^From G/, "only some have the field “x”"],
  ]) {
    await edge(app, name).click();
    await expect(app.region("Bytes")).toContainText(why);
  }
  await expect(app.region("Bytes")).toContainText("no bytes cross");
  await app.button("Back to the timeline").click();
  await expect(app.region("Timeline")).toBeVisible();
});

test("a record leads to its bytes, and pointing lights a field's bytes and the reverse", async ({ app }) => {
  await app.marks(/^Row 2,/).click();
  await app.button("See its bytes").click();
  await expect(app.region("Bytes").getByRole("heading", { name: "Row 2 35 bytes" })).toBeVisible();

  await note(app, "ts 4000").hover();
  await expect(hex(app).locator("[data-lit=note]")).toHaveText(["00", "00", "00", "00", "00", "00", "0f", "a0"]);
  await hex(app).getByText("62").first().hover();
  await expect(note(app, '"b", a varint')).toHaveAttribute("data-lit", "note");
  await expect(note(app, "varint 2: length 1")).toHaveAttribute("data-lit", "field");
  await note(app, "length: 31").focus();
  await expect(hex(app).locator("[data-lit=note]")).toHaveText(["00", "00", "00", "1f"]);

  await expect(app.page.getByRole("list", { name: /^The same fields/ }).getByRole("listitem")).toHaveText([
    /Tuple.*18/,
    /POJO.*22/,
    /Row.*19/,
    /Binary row.*36/,
    /Generic.*25/,
  ]);
  await hex(app).getByRole("button", { name: "Watermark 1.999 s" }).click();
  await expect(note(app, "tag 2: a watermark")).toBeVisible();
});

test("small segments show a record that spans two", async ({ app, page }) => {
  await edge(app, /^From watermarks/).click();
  await page.getByRole("combobox", { name: "Segments of" }).selectOption("64 bytes");
  await expect(hex(app).getByRole("heading", { name: "Segment 2 · 64 bytes" })).toBeVisible();
  await app.rows("Input").nth(1).click();
  await expect(app.region("Bytes")).toContainText("It spans segments 1 to 2.");
});

test("a binary row is spelled out, and its key is followed to the subtask that got it", async ({ app, page }) => {
  await app.example("Types and binary rows");
  await edge(app, /^From map to print/).click();
  await app.rows("Input").nth(1).click();
  await expect(note(app, "size 11, then offset 24")).toBeVisible();
  await expect(note(app, '"Bremerhaven" in UTF-8')).toBeVisible();
  await app.rows("Input").nth(2).click();
  await expect(note(app, "Null: ships")).toBeVisible();
  await expect(note(app, "0x80 + 6")).toBeVisible();

  const [, subtask] = /= (\d)$/.exec(await app.region("From key to subtask").textContent());
  await expect(app.rows("Output").nth(2).getByRole("gridcell")).toHaveText(["2 s", subtask, "上海", "null"]);
  await expect(page.getByRole("combobox", { name: "Channel" })).toHaveValue(subtask);
});
