import { type Aspect, plainFact } from "./aspect.ts";

/** What the results of a query mean as a table. */
export const SQL_ASPECTS = {
  table: {
    complaint: { en: "The table that the query ends with is not the right one yet.", zh: "查询最终得到的表还不对。" },
    replacesResults: true,
    factsOf({ results }) {
      const rows: string[] = [];
      for (const { text } of results) {
        const row = text.slice(2);
        if (text.startsWith("+")) rows.push(row);
        else if (rows.includes(row)) rows.splice(rows.indexOf(row), 1);
      }
      return rows.map(plainFact);
    },
  },
} satisfies Record<string, Aspect>;
