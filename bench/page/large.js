/* global document, Event, HTMLInputElement, MutationObserver, requestAnimationFrame, WheelEvent */
import { Buffer } from "node:buffer";
import { median } from "../report.js";
import { peakBytesDuring } from "./memory.js";
import { expect, longestPauseDuring, timeUntilDrawn, visit } from "./tab.js";

const RUNS = 5;
const FRAMES = 120;
/** Two frames at 60 Hz, as the browser rounds them. */
const SMOOTH_MILLIS = 33.5;

/** Rows over 699 keys, of which every thousandth comes too late. */
export function scriptOf(rows) {
  return `import { StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy } from "tidemark";
const env = StreamExecutionEnvironment.getExecutionEnvironment();
env
  .fromSequence(0, ${rows - 1})
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forBoundedOutOfOrderness(1000).withTimestampAssigner((n) => n * 50 - (n % 1000 ? 0 : 900000)),
  )
  .keyBy((n) => "k" + (n % 699))
  .window(TumblingEventTimeWindows.of(600000))
  .sum(0)
  .print();
env.execute();`;
}

const balanceOf = (page) => page.getByRole("group", { name: "Balance" });

export async function timeOpening(page, rows) {
  const file = { name: "rows.ts", mimeType: "text/plain", buffer: Buffer.from(scriptOf(rows)) };
  const millis = await timeUntilDrawn(page, () => page.getByLabel("Add file").setInputFiles(file));
  const dropped = rows / 1000 - 1;
  await expect(balanceOf(page)).toHaveText(
    `${rows.toLocaleString("en")} rows = ${(rows - dropped).toLocaleString("en")} in results + ${dropped} dropped`,
  );
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("darker: more records");
  return millis;
}

/** The length of each frame, with one move in every frame. Moves sent from outside would leave idle frames between. */
function frameTimes(target, gesture) {
  return target.evaluate(
    async (element, [gesture, frames]) => {
      const { left, top, width } = element.getBoundingClientRect();
      const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set;
      const move = {
        scrub(frame) {
          setValue.call(element, Math.round(element.max * (1 - (frame + 1) / (frames * 2))));
          element.dispatchEvent(new Event("input", { bubbles: true }));
        },
        zoom(frame) {
          const place = { clientX: left + width / 3, clientY: top + 60, view: document.defaultView };
          const deltaY = frame < frames * 0.6 ? -50 : 50;
          element.dispatchEvent(new WheelEvent("wheel", { ...place, deltaY, bubbles: true, cancelable: true }));
        },
      }[gesture];
      const times = [];
      let before = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < frames; frame++) {
        move(frame);
        const now = await new Promise(requestAnimationFrame);
        times.push(now - before);
        before = now;
      }
      return times;
    },
    [gesture, FRAMES],
  );
}

function smoothness(measure, times) {
  const share = times.filter((time) => time <= SMOOTH_MILLIS).length / times.length;
  return { measure, value: Math.floor(share * 100), unit: "%", aim: { atLeast: 95 } };
}

export async function measureHundredThousand(page, address) {
  await visit(page, address);
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeOpening(page, 100_000));
  const seconds = median(times) / 1000;

  const figures = [
    { measure: "100,000 rows, traced and drawn", value: seconds, unit: " s", digits: 2, aim: { atMost: 2 } },
  ];
  const playhead = page.getByRole("slider", { name: "Playhead" });
  const buttonFor = (name) => page.getByRole("button", { name, exact: true });
  // The baseline has only the timeline.
  const hasDelays = (await buttonFor("Delays").count()) > 0;
  for (const [view, axisName, what] of [
    ["Timeline", "event time", "their timeline"],
    ...(hasDelays ? [["Delays", "arrival", "their delays"]] : []),
  ]) {
    if (hasDelays) await buttonFor(view).click();
    const scrubbing = await frameTimes(playhead, "scrub");
    await expect(balanceOf(page)).toContainText(/^(49,9|50,0)\d\d rows = .* waiting/);
    await playhead.press("End");
    const axis = page.getByRole("group", { name: axisName });
    const wholeAxis = await axis.textContent();
    const zooming = await frameTimes(page.locator(".chart"), "zoom");
    await expect(axis).not.toHaveText(wholeAxis);
    figures.push(
      smoothness(`Scrubbing ${what}, frames within 33 ms`, scrubbing),
      smoothness(`Zooming ${what}, frames within 33 ms`, zooming),
    );
  }
  return figures;
}

export async function measureMillion(page, address) {
  await visit(page, address);
  const shares = await page.evaluateHandle(() => {
    const seen = new Set();
    new MutationObserver(() => seen.add(document.querySelector("progress")?.value ?? 0)).observe(document.body, {
      subtree: true,
      attributeFilter: ["value"],
    });
    return seen;
  });
  let seconds, pause;
  const bytes = await peakBytesDuring(page.context().browser(), async () => {
    pause = await longestPauseDuring(page, async () => (seconds = (await timeOpening(page, 1_000_000)) / 1000));
  });
  expect(bytes).toBeGreaterThan(0);
  return [
    { measure: "traced and drawn", value: seconds, unit: " s", digits: 1, aim: { atMost: 4 / 8.9, isRatio: true } },
    { measure: "peak memory", value: bytes / 1e6, unit: " MB", aim: { atMost: 900 / 2300, isRatio: true } },
    { measure: "steps of progress", value: await shares.evaluate(({ size }) => size), unit: "", aim: { atLeast: 3 } },
    { measure: "longest pause", value: pause, unit: " ms", aim: { atMost: 100 } },
  ].map((figure) => ({ ...figure, measure: `1,000,000 rows, ${figure.measure}` }));
}
