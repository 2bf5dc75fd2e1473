/* global document, MutationObserver */
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { median } from "../report.js";
import { expect, marks, timeUntilDrawn, visit } from "./tab.js";

const TYPING_PAUSE_MILLIS = 200;
const EDITS = 21;
const DRAG_MILLIS = 4000;
/** A browser hands the page one move a frame. */
const MOUSE_MILLIS = 1000 / 60;
/** Far enough that each move gives the event another time. */
const DRAG_STEP = 9;
const DRAG_STEPS_EACH_WAY = 20;
const JAVA_JOB = {
  name: "ClickTotals.java",
  mimeType: "text/plain",
  buffer: readFileSync(new URL("ClickTotals.java", import.meta.url)),
};

/** All but what index.html names is refused, so what is counted is enough. The pipeline worker's source is among it. */
export async function measureFirstScript(page, address) {
  const scripts = [];
  const html = await (await page.request.get(address)).text();
  await page.route(/\.js$/, (route) =>
    html.includes(route.request().url().split("/").at(-1)) ? route.continue() : route.abort(),
  );
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
  await page.goto(address);
  await expect(marks(page, "Row 9, key b, 7 s, side output")).toBeVisible();

  const bodies = await Promise.all(scripts.map((response) => response.body()));
  const kilobytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  return [
    {
      measure: "Script for the first timeline, before Monaco",
      value: kilobytes,
      unit: " kB gzipped",
      aim: { atMost: 350 },
    },
  ];
}

/** Types over the first digit of the window's size, to make it 20 and 10 seconds in turn. Gives the median time. */
async function timeEdits(page, windowName) {
  const { keyboard } = page;
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const digit = edit % 2 ? "1" : "2";
    await keyboard.press("Shift+ArrowLeft");
    times.push((await timeUntilDrawn(page, () => keyboard.press(digit))) - TYPING_PAUSE_MILLIS);
    await expect(marks(page, windowName(digit)).first()).toBeVisible();
  }
  return median(times);
}

export async function measureEditing(page, address) {
  await visit(page, address);
  await page.locator(".view-lines").getByText("10", { exact: true }).dblclick();
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  return [
    {
      measure: "From an edit to the new picture, lesson-sized",
      value: await timeEdits(page, (digit) => `Window [0 s, ${digit}0 s)`),
      unit: " ms",
      aim: { atMost: 25 / 41, isRatio: true },
    },
  ];
}

/** The same edit of an SQL example with as many rows, in the same tab. */
export async function measureSqlEditing(page, address) {
  const [{ value: inTypeScript }] = await measureEditing(page, address);
  await page.getByRole("combobox", { name: "Pipeline" }).selectOption("sqlTumble");
  await expect(marks(page, /^Window .*12:00:10\)/).first()).toBeVisible();
  await page.locator(".view-lines").click();
  // The size is on the last line but one, after `  INTERVAL '`.
  for (const key of ["ControlOrMeta+End", "ArrowUp", "ArrowUp", "End"]) await page.keyboard.press(key);
  for (let step = 0; step < "0' SECOND)".length; step++) await page.keyboard.press("ArrowLeft");
  const inSql = await timeEdits(page, (digit) => new RegExp(`^Window .*12:00:00, .*12:00:${digit}0\\)`));
  return [
    {
      measure: "From an edit to the new picture, SQL against TypeScript",
      value: inSql / inTypeScript,
      unit: "×",
      digits: 2,
      aim: { atMost: 2 },
    },
  ];
}

/** In a tab that has had no Java, so its compiler is loaded meanwhile. */
export async function measureFirstJava(page, address) {
  await visit(page, address);
  const value = await timeUntilDrawn(page, () => page.getByLabel("Add file").setInputFiles(JAVA_JOB));
  await expect(page.getByRole("grid", { name: "Output" })).toContainText("a [0, 10000)");
  return [{ measure: "From the first Java, of 100 lines, to its picture", value, unit: " ms", aim: { atMost: 1000 } }];
}

/** The same edit of a job of 100 lines of Java over the same rows, in the same tab. */
export async function measureJavaEditing(page, address) {
  const [{ value: inTypeScript }] = await measureEditing(page, address);
  await page.getByLabel("Add file").setInputFiles(JAVA_JOB);
  await expect(page.getByRole("grid", { name: "Output" })).toContainText("a [0, 10000)");
  await page.getByRole("combobox", { name: "Pace" }).selectOption("1s");
  await expect(page.getByRole("grid", { name: "Output" })).toContainText("late> Click");
  await page.locator(".view-lines").click();
  // The size is on the last line but one, so that it can be reached without scrolling.
  for (const key of ["ControlOrMeta+End", "ArrowUp", "ArrowUp", "End"]) await page.keyboard.press(key);
  for (let step = 0; step < "0;".length; step++) await page.keyboard.press("ArrowLeft");
  const inJava = await timeEdits(page, (digit) => `Window [0 s, ${digit}0 s)`);
  return [
    {
      measure: "From an edit to the new picture, 100 lines of Java against TypeScript",
      value: inJava / inTypeScript,
      unit: "×",
      digits: 2,
      aim: { atMost: 3 },
    },
  ];
}

/** A rerun counts if it shows the dragged event at another time than the picture before it did. */
export async function measureDragging(page, address) {
  await visit(page, address);
  const centreOf = async (name) => {
    const { x, y, width, height } = await marks(page, name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [from, to] = [await centreOf(/^Row 9,/), await centreOf(/^Row 8,/)];
  const seen = await page.evaluateHandle(() => {
    const timeline = document.querySelector('[aria-label="Timeline"]');
    const labels = [];
    new MutationObserver(() => {
      const label = [...timeline.querySelectorAll("[role=button]")]
        .map(({ textContent }) => textContent)
        .find((text) => text.startsWith("Row 9,"));
      if (label !== labels.at(-1)) labels.push(label);
    }).observe(timeline, { subtree: true, childList: true, characterData: true });
    return labels;
  });

  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  // A real mouse does not wait for the page. Playwright's does, and runs scripts in it between moves.
  const mouse = await page.context().newCDPSession(page);
  const moves = [];
  const start = performance.now();
  for (let move = 0; performance.now() - start < DRAG_MILLIS; move++) {
    const steps = DRAG_STEPS_EACH_WAY - Math.abs((move % (2 * DRAG_STEPS_EACH_WAY)) - DRAG_STEPS_EACH_WAY);
    const place = { x: from.x + (steps + 1) * DRAG_STEP, y: from.y };
    moves.push(mouse.send("Input.dispatchMouseEvent", { type: "mouseMoved", button: "left", buttons: 1, ...place }));
    await setTimeout(start + (move + 1) * MOUSE_MILLIS - performance.now());
  }
  const rate = ((await seen.evaluate(({ length }) => length - 1)) * 1000) / (performance.now() - start);
  await Promise.all(moves);
  await page.mouse.move(to.x, from.y);
  await page.mouse.up();
  await expect(marks(page, "Row 9, key b, 18 s, on time")).toBeVisible();
  return [
    {
      measure: "Dragging an event, lesson-sized",
      value: rate,
      unit: " reruns a second",
      aim: { atLeast: 45 / 22, isRatio: true },
    },
  ];
}
