import { expect, test } from "vitest";
import { colourSql, colourSqlLine } from "./sql-colours.ts";

const show = (pieces) => pieces.map(({ text, kind }) => (kind ? `${kind}‹${text}›` : text)).join("");

test.each([
  ["select t.first, `from`, COUNT(*) -- it's", "keyword‹select› t.first, `from`, type‹COUNT›(*) comment‹-- it's›"],
  [" TABLE t(a INT, user) ", " keyword‹TABLE› t(a type‹INT›, keyword‹user›) "],
  ["'a''--' || 1.5e3 /* b\n*/", "string‹'a''--'› || number‹1.5e3› comment‹/* b\n*/›"],
])("%j is coloured", (text, shown) => expect(show(colourSql(text))).toBe(shown));

test("comments and strings go on over lines", () => {
  let opener = "";
  const lines = ["a /* b", "/ c", "*/ 'd", "'AND `e", "f"].map((line) => {
    const coloured = colourSqlLine(line, opener);
    opener = coloured.opener;
    return show(coloured.pieces);
  });
  expect(lines).toEqual(["a comment‹/* b›", "comment‹/ c›", "comment‹*/› string‹'d›", "string‹'›keyword‹AND› `e", "f"]);
});
