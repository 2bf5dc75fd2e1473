import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("sql-queries/", import.meta.url);
const texts = readdirSync(folder).map((file) => [file, readFileSync(new URL(file, folder), "utf8")]);
const { "tables.sql": tables, "queries.txt": recording, ...rowFiles } = Object.fromEntries(texts);

export const files = rowFiles;

export const queries = recording
  .trim()
  .split("\n\n")
  .map((block) => {
    const [query, answer] = block.split("\n");
    return { query, source: `${tables}${query};\n`, isRefused: answer.startsWith("!"), expected: answer.slice(2) };
  });
