/* global ClipboardEvent, DataTransfer, document */
import { scriptOf, timeOpening } from "./large.js";
import { expect, longestPauseDuring, visit } from "./tab.js";

const ROWS = 300_000;
/** Trade-off makes a run for each of its points. */
const PATIENCE_MILLIS = 240_000;

/** A failing `expect` describes the whole page on its main thread, and that would be the longest pause. */
const waitForText = (page, selector, hasText) =>
  page.locator(selector, { hasText }).waitFor({ timeout: PATIENCE_MILLIS });

/** Runs in the page. Text that Playwright inserts is typed by Monaco, one character after another. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

async function measurePause(page, address, view, use) {
  await visit(page, address);
  await timeOpening(page, ROWS);
  const value = await longestPauseDuring(page, use);
  return [{ measure: `300,000 rows, longest pause in ${view}`, value, unit: " ms", aim: { atMost: 100 } }];
}

/** Pins the run, and compares it with itself and then with one in which every timestamp and every window differs. */
export function measureCompare(page, address) {
  return measurePause(page, address, "Compare", async () => {
    await page.getByRole("tab", { name: "Compare" }).click();
    await page.getByRole("button", { name: "Pin this run" }).click();
    await waitForText(page, ".details", "the same in both runs");
    await page.getByRole("textbox", { name: "Pipeline code" }).focus();
    await page.keyboard.press("ControlOrMeta+a");
    await page.evaluate(paste, scriptOf(ROWS).replace("600000", "300000").replace("n * 50", "1 + n * 50"));
    await waitForText(page, '[aria-label="Results only in this run"]', "34,921 more");
    await waitForText(page, '[aria-label="Rows that changed"]', "299,970 more");
  });
}

/** Waits for all the points, each of which is a run. */
export function measureTradeOff(page, address) {
  return measurePause(page, address, "Trade-off", async () => {
    await page.getByRole("tab", { name: "Trade-off" }).click();
    const chart = page.locator('.trade-off[aria-busy="false"]');
    await chart.waitFor({ timeout: PATIENCE_MILLIS });
    await expect(chart.getByRole("button", { name: /^Out-of-orderness 1 s: 299 rows too late/ })).toBeVisible();
  });
}

/** Opens the table, goes to its end, selects a row and the next, and steps the playhead back. */
export function measureTextView(page, address) {
  return measurePause(page, address, "As text", async () => {
    await page.getByRole("button", { name: "Timeline", exact: true }).click();
    await page.getByRole("checkbox", { name: "As text" }).check();
    const table = page.getByRole("grid", { name: "As text" });
    await expect(table).toContainText("Row 1 arrives");
    await table.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await expect(table).not.toContainText("Row 1 arrives");
    await table
      .getByRole("row")
      .nth(-3)
      .click({ position: { x: 20, y: 10 } });
    await table.press("ArrowDown");
    await expect(table.getByRole("row").nth(-2)).toHaveAttribute("aria-selected", "true");
    const count = await table.getAttribute("aria-rowcount");
    await page.getByRole("slider", { name: "Playhead" }).press("PageDown");
    await expect(table).not.toHaveAttribute("aria-rowcount", count);
  });
}
