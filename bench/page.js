import { BASELINE } from "./page/baseline.js";
import { measureHundredThousand, measureMillion } from "./page/large.js";
import {
  measureDragging,
  measureEditing,
  measureFirstJava,
  measureFirstScript,
  measureJavaEditing,
  measureSqlEditing,
} from "./page/lesson-sized.js";
import { measureCompare, measureTextView, measureTradeOff } from "./page/pauses.js";
import { withPage } from "./page/tab.js";
import { median, printTable } from "./report.js";

/**
 * Each gives a list of figures: `{ measure, value, unit, digits, aim }`. An aim has `atMost` or `atLeast`, which with
 * `isRatio` bounds the figure's ratio to the baseline's.
 */
export const PAGE_MEASURES = {
  script: measureFirstScript,
  edit: measureEditing,
  "sql-edit": measureSqlEditing,
  "first-java": measureFirstJava,
  "java-edit": measureJavaEditing,
  drag: measureDragging,
  "100k": measureHundredThousand,
  million: measureMillion,
  compare: measureCompare,
  "trade-off": measureTradeOff,
  text: measureTextView,
};

/** The baseline takes several minutes to compare two runs that differ, and it has no SQL or Java. */
const NOT_FOR_BASELINE = new Set(["compare", "sql-edit", "first-java", "java-edit"]);

/** Uses the built page as a person would, and throws if a picture is wrong. */
export async function reportPage({ browser, address, baselineAddress, pageMeasures, runs }) {
  const rows = [];
  for (const name of pageMeasures) {
    console.error(`Timing the page: ${name}…`);
    const addresses = baselineAddress && !NOT_FOR_BASELINE.has(name) ? [address, baselineAddress] : [address];
    const taken = addresses.map(() => []);
    // The builds take turns, so that a slow spell of the machine falls on both.
    for (let run = 0; run < runs; run++) {
      for (const [build, each] of addresses.entries())
        taken[build].push(await withPage(browser, (page) => PAGE_MEASURES[name](page, each)));
    }
    const medians = (index) =>
      taken
        .filter(([figures]) => figures[index])
        .map((results) => median(results.map((figures) => figures[index].value)));
    rows.push(...taken[0][0].map((figure, index) => rowOf(figure, ...medians(index))));
  }
  printTable(["Measure", "Figure", BASELINE, "Ratio", "Aim", "Met"], rows);
}

function rowOf({ measure, unit, digits = 0, aim }, value, baseline) {
  const format = (number) => `${number.toFixed(digits)}${unit}`;
  const { atMost = Infinity, atLeast = -Infinity, isRatio } = aim;
  const ratio = value / baseline;
  const judged = isRatio ? ratio : value;
  const limit = aim.atMost ?? atLeast;
  return [
    measure,
    format(value),
    baseline === undefined ? "" : format(baseline),
    baseline === undefined ? "" : `${ratio.toFixed(2)}×`,
    `${"atMost" in aim ? "at most" : "at least"} ${isRatio ? `${limit.toFixed(2)}×` : limit + unit}`,
    Number.isNaN(judged) ? "" : judged >= atLeast && judged <= atMost ? "yes" : "no",
  ];
}
