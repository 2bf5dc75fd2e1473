/* global document, MutationObserver, PerformanceObserver, requestAnimationFrame, setTimeout */
import { expect as quickExpect } from "@playwright/test";

const PATIENCE_MILLIS = 40_000;
/** The browser reports no task that is shorter. */
const LONG_TASK_MILLIS = 50;

export const expect = quickExpect.configure({ timeout: PATIENCE_MILLIS });

/** A tab in a new profile. It has no service worker, whose download of the whole site would compete with the work. */
export async function withPage(browser, use) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    serviceWorkers: "block",
  });
  try {
    const page = await context.newPage();
    const errors = [];
    page.setDefaultTimeout(PATIENCE_MILLIS);
    page.on("pageerror", (error) => errors.push(error.message));
    const result = await use(page);
    expect(errors).toEqual([]);
    return result;
  } finally {
    await context.close();
  }
}

/** Opens the first example, and waits until the editor's type checker has had its turn. */
export async function visit(page, address) {
  const checker = page.waitForEvent("worker", (worker) => worker.url().includes("ts.worker"));
  await page.goto(address);
  await expect(page.locator('[data-editor="monaco"]')).toBeVisible();
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "false");
  await (await checker).evaluate(() => new Promise((resolve) => setTimeout(resolve, 1500)));
}

export function marks(page, name) {
  return page.getByRole("region", { name: "Timeline", exact: true }).getByRole("button", { name });
}

/** Milliseconds from when `act` makes the page busy until the frame that shows the new picture has been drawn. */
export async function timeUntilDrawn(page, act) {
  const watch = await page.evaluateHandle(() => {
    const main = document.querySelector("main");
    let start;
    const millis = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (main.ariaBusy === "true") return void (start ??= performance.now());
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(main, { attributeFilter: ["aria-busy"] });
    });
    return { millis };
  });
  await act();
  return watch.evaluate(({ millis }) => millis);
}

/** The milliseconds of the main thread's longest task, from the start of `act` until the frame after its end. */
export async function longestPauseDuring(page, act) {
  const watch = await page.evaluateHandle(() => {
    const tasks = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: "longtask" });
    return { tasks, observer };
  });
  await act();
  const pauses = await watch.evaluate(async ({ tasks, observer }) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return [...tasks, ...observer.takeRecords()].map(({ duration }) => duration);
  });
  return Math.max(LONG_TASK_MILLIS, ...pauses);
}
