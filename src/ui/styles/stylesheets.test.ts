import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** These come with the page itself, and any feature may build on their classes. */
const SHARED = ["styles", "components", "shell", "timeline"];

// A feature's stylesheet loads with the feature, and then applies to the whole page.
test("a class that one feature styles wherever it stands is not a class of another feature", () => {
  const sheets = readdirSync("src/ui", { recursive: true })
    .filter((path) => path.endsWith(".css"))
    .map((path) => ({ feature: path.split("/")[0], css: readFileSync(`src/ui/${path}`, "utf8") }))
    .filter(({ feature }) => !SHARED.includes(feature));
  const clashes = sheets.flatMap(({ feature, css }) =>
    [...css.matchAll(/^(\.[\w-]+)(?: \{|,$)/gm)].flatMap(([, name]) =>
      sheets
        .filter((other) => other.feature !== feature && new RegExp(`\\${name}(?![\\w-])`).test(other.css))
        .map((other) => `${name} of ${feature} is also in ${other.feature}`),
    ),
  );
  expect(sheets.length).toBeGreaterThan(5);
  expect(clashes).toEqual([]);
});
