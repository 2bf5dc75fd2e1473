import type { PipelinePlan, TablePlan } from "../../intake/pipeline-plan.ts";
import { KEYWORDS } from "../../java/syntax/tokens.ts";
import { stringLiteral } from "./literals.ts";

export interface Field {
  name: string;
  type: "String" | "long" | "int" | "double" | "boolean";
  isNullable: boolean;
}

export const BOXES = { String: "String", long: "Long", int: "Integer", double: "Double", boolean: "Boolean" };
const TYPES: Partial<Record<string, Field["type"]>> = {
  BIGINT: "long",
  INT: "int",
  DOUBLE: "double",
  BOOLEAN: "boolean",
};

const TAKEN = [...KEYWORDS, "_", "const", "goto"];

export const indented = (lines: readonly string[], depth = 1): string[] =>
  lines.map((line) => line && "  ".repeat(depth) + line);

/** Makes a field for each column. The event time's field holds milliseconds. */
export function fieldsOf({ table, columns, reading }: PipelinePlan): Field[] {
  const taken = new Set(TAKEN);
  return table!.columns.map(({ path, type }, place) => {
    const words = path.join(" ").match(/[\p{L}\p{Nd}]+/gu) ?? ["value"];
    const camel = words
      .map((word, each) => withCase(word, each > 0))
      .join("")
      .replace(/^(?=[^\p{L}]|\p{Lu})/u, "column");
    let name = camel;
    for (let copy = 2; taken.has(name); copy++) name = camel + copy;
    taken.add(name);
    if (place === table!.time?.column) return { name, type: "long", isNullable: false };
    return {
      name,
      type: TYPES[type.kind] ?? "String",
      isNullable: reading.format === "text" || columns[place]!.hasGaps,
    };
  });
}

function withCase(word: string, isUpper: boolean): string {
  const rest = word === word.toUpperCase() ? word.slice(1).toLowerCase() : word.slice(1);
  return (isUpper ? word[0]!.toUpperCase() : word[0]!.toLowerCase()) + rest;
}

/** A POJO by Flink's rules, with a method that reads one from a line. */
export function recordClass(table: TablePlan, fields: readonly Field[], columns: PipelinePlan["columns"]): string[] {
  const isCsv = table.format === "csv";
  const assignments = fields.flatMap((field, place) => {
    const isTime = place === table.time?.column;
    const spelling = isTime ? table.time!.spelling : undefined;
    const isText = spelling === "timestamp" || spelling === "iso-text";
    const read = { ...field, ...(isText && { type: "String" as const }) };
    const isNested = !isTime && columns[place]?.types.includes("object") === true;
    const value = isCsv ? fromCell(read, `cells[${place}]`) : fromNode(read, table.columns[place]!.path, isNested);
    const whole = isText ? `millisOf(${value})` : spelling === "epoch-seconds" ? `${value} * 1000` : value;
    return `e.${field.name} = ${whole};`.split("\n");
  });
  const hasTextTime = table.time && !table.time.spelling.startsWith("epoch");
  const shown = fields.map(({ name }, place) => `  ${place > 0 ? '+ ", " ' : ""}+ ${name}`);
  return [
    "public static class Event {",
    ...indented([
      ...fields.map(({ name, type, isNullable }) => `public ${isNullable ? BOXES[type] : type} ${name};`),
      "",
      `static Event parse(String line)${isCsv ? "" : " throws IOException"} {`,
      ...indented([
        ...(isCsv ? splitting(table) : ["JsonNode row = JSON.readTree(line);"]),
        "Event e = new Event();",
        ...assignments,
        "return e;",
      ]),
      "}",
      ...(table.lines?.hasQuotes ? ["", ...cellsOf(table.lines.delimiter)] : []),
      ...(hasTextTime ? ["", ...MILLIS_OF] : []),
      "",
      "@Override",
      "public String toString() {",
      ...indented(['return "("', ...shown, '  + ")";']),
      "}",
    ]),
    "}",
  ];
}

const MILLIS_OF = [
  "static long millisOf(String text) {",
  "  return LocalDateTime",
  `    .parse(text.replace(' ', 'T').replace("Z", ""))`,
  "    .toInstant(ZoneOffset.UTC).toEpochMilli();",
  "}",
];

function splitting({ lines }: TablePlan): string[] {
  if (lines?.hasQuotes) return ["String[] cells = cellsOf(line);"];
  const pattern = (lines?.delimiter ?? ",").replace(/[.$|()[{^?*+]/, "\\$&");
  return [`String[] cells = line.split(${stringLiteral(pattern)}, -1);`];
}

function cellsOf(delimiter: string): string[] {
  return [
    "// A separator between quotes separates nothing.",
    "static String[] cellsOf(String line) {",
    "  var cells = new ArrayList<String>();",
    "  var cell = new StringBuilder();",
    "  boolean isQuoted = false;",
    "  char last = ' ';",
    "  for (char c : line.toCharArray()) {",
    `    if (c == '"') {`,
    "      isQuoted = !isQuoted;",
    "      if (isQuoted && last == c) cell.append(c);",
    `    } else if (c == '${stringLiteral(delimiter).slice(1, -1).replace("'", "\\'")}' && !isQuoted) {`,
    "      cells.add(cell.toString());",
    "      cell.setLength(0);",
    "    } else {",
    "      cell.append(c);",
    "    }",
    "    last = c;",
    "  }",
    "  cells.add(cell.toString());",
    "  return cells.toArray(new String[0]);",
    "}",
  ];
}

function fromCell({ type, isNullable }: Field, cell: string): string {
  const method = type === "int" ? "parseInt" : `parse${BOXES[type]}`;
  const value = type === "String" ? cell : `${BOXES[type]}.${method}(${cell})`;
  return isNullable ? `${cell}.isEmpty() ? null\n  : ${value}` : value;
}

function fromNode({ type, isNullable }: Field, path: readonly string[], isNested: boolean): string {
  const node = `row${path.map((key) => `.path(${stringLiteral(key)})`).join("")}`;
  if (isNested) return `${node}.toString()`;
  if (type === "String") return `${node}.asText(${isNullable ? "null" : ""})`;
  const value = `${node}.as${type === "int" ? "Int" : BOXES[type]}()`;
  return isNullable ? `${node}.is${type === "boolean" ? "Boolean" : "Number"}()\n  ? ${value} : null` : value;
}
