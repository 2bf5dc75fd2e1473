import { expect, test } from "vitest";
import { joinModules } from "./modules.ts";

const joined = (...texts) =>
  joinModules(texts.map((text, place) => ({ name: ["job.ts", "lib/size.ts"][place], text })));

test("an imported file comes first, and each line knows where it came from", () => {
  const { code, origins } = joined(
    'import { Types, Duration } from "tidemark";\nimport { size } from "./lib/size";\nuse(size);',
    'import { Duration } from "tidemark";\nexport const size = Duration.ofSeconds(5);',
  );
  const lines = code.split("\n").map((text, place) => [origins[place + 1], text.trim()]);
  expect(lines.filter(([, text]) => text)).toEqual([
    [1, 'import { Types, Duration } from "tidemark";'],
    [5, "const size = Duration.ofSeconds(5);"],
    [3, "use(size);"],
  ]);
});

test.each([
  ['import { size as gap } from "./lib/size";', "export const size = 1;", "size as gap"],
  ['import size from "./lib/size";', "export default 1;", "import size"],
  ['import { size } from "./lib/size"; const n = 1;', "const n = 2; export const size = n;", "declare `n`"],
])("%s is refused", (main, other, words) => expect(() => joined(main, other)).toThrow(words));
