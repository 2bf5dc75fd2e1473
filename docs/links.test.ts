import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const withoutCodeBlocks = (text) => text.replace(/^ *```[^]*?^ *```$/gm, "");

const FOLDERS = ["bench", "conformance", "connectors", "docs", "e2e", "flink", "public", "scripts", "src", "workers"];
/** What a build or a test writes, and the folders of a Maven project. */
const NOT_IN_THE_REPOSITORY = /^(flink\/target|dist|src\/(main|test))(\/|$)/;

function pathsUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (NOT_IN_THE_REPOSITORY.test(path)) return [];
    return entry.isDirectory() ? [path, ...pathsUnder(path)] : path;
  });
}

const paths = [...readdirSync("."), ...FOLDERS.flatMap(pathsUnder)];
const pages = ["README.md", "conformance/README.md", ...paths.filter((path) => /^docs\/.*\.md$/.test(path))];

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(text) {
  return Array.from(withoutCodeBlocks(text).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

const leadsSomewhere = (file, anchor) => existsSync(file) && (!anchor || anchorsOf(read(file)).includes(anchor));

function brokenLinks(page, text) {
  return [...withoutCodeBlocks(text).matchAll(/(?:\]\(|<img [^>]*src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)]
    .filter(([, file, anchor]) => !leadsSomewhere(file ? join(dirname(page), file) : page, anchor))
    .map(([, file, anchor]) => (anchor ? `${file}#${anchor}` : file));
}

/**
 * A path starts with one of our folders. On the pages for developers, any source file counts too, and its path may leave
 * out the first folders. On other pages such a file is the reader's own.
 */
function missingPaths(page, text) {
  const isForDevelopers = /architecture|contributing|conformance/.test(page);
  const isPath = (name) =>
    FOLDERS.some((folder) => name.startsWith(`${folder}/`)) || (isForDevelopers && /\.(tsx?|js)$/.test(name));
  return Array.from(withoutCodeBlocks(text).matchAll(/`(\w[\w./*-]*?)\/?`/g), ([, name]) => name)
    .filter((name) => isPath(name) && !NOT_IN_THE_REPOSITORY.test(name))
    .filter((name) => {
      const pattern = new RegExp(`(^|/)${name.replaceAll(".", "\\.").replace(/\*|\b(NAME|ID)\b/g, "[^/]*")}$`);
      return !paths.some((path) => pattern.test(path));
    });
}

test.each(pages)("the links in %s lead somewhere", (page) => expect(brokenLinks(page, read(page))).toEqual([]));

test.each(pages)("the paths in %s exist", (page) => expect(missingPaths(page, read(page))).toEqual([]));

test("the pages that the source code names exist", () => {
  const mentions = paths
    .filter((path) => /\.(tsx?|js|yaml)$/.test(path) && !path.startsWith("docs/"))
    .flatMap((path) => [...read(path).matchAll(/(?<![\w/])(docs\/[\w-]+\.md)(?:#([\w-]+))?/g)]);
  expect(mentions.length).toBeGreaterThan(0);
  expect(mentions.filter(([, file, anchor]) => !leadsSomewhere(file, anchor)).map(([text]) => text)).toEqual([]);
});

test("a wrong link, anchor or path is found", () => {
  const links = "[a](sql.md#joins) [b](sql.md#gone) [c](gone.md) [d](#gone) [e](https://flink.apache.org)";
  expect(brokenLinks("docs/java.md", links)).toEqual(["sql.md#gone", "gone.md", "#gone"]);
  const names = "`src/sql/` `src/gone` `sql/script.ts` `sql/gone.ts` `src/*.ts` `gone.ts`";
  expect(missingPaths("docs/java.md", names)).toEqual(["src/gone"]);
  expect(missingPaths("docs/contributing.md", names)).toEqual(["src/gone", "sql/gone.ts", "gone.ts"]);
});
