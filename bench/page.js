import { measureHundredThousand, measureMillion } from "./page/large.js";
import { measureDragging, measureEditing, measureFirstScript } from "./page/lesson-sized.js";
import { withPage } from "./page/tab.js";
import { printMeasures } from "./report.js";

const MEASURES = [measureFirstScript, measureEditing, measureDragging, measureHundredThousand, measureMillion];

/** Uses the built page as a person would, and throws if a picture is wrong. */
export async function reportPage({ browser, address }) {
  console.error("Timing the page…");
  const rows = [];
  for (const measure of MEASURES) rows.push(...(await withPage(browser, (page) => measure(page, address))));
  printMeasures(rows);
}
