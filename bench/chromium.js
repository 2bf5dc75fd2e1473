import { Buffer } from "node:buffer";
import { timeUntilDrawn, visit, withPage } from "./page/tab.js";
import { checkOutcome } from "./workloads.js";

/**
 * Seconds from opening a script in the page until it shows the sink's log. A source this long is past the limit for
 * tracing, so the page runs it untraced.
 */
export function timeInChromium(browser, address, script, expected) {
  return withPage(browser, async (page) => {
    await visit(page, address);
    const file = { name: "job.ts", mimeType: "text/plain", buffer: Buffer.from(script) };
    const millis = await timeUntilDrawn(page, () => page.getByLabel("Add file").setInputFiles(file));
    await page.getByRole("tab", { name: /^Console/ }).click();
    checkOutcome("Chromium", await page.getByRole("tabpanel", { name: /^Console/ }).innerText(), expected);
    return millis / 1000;
  });
}
