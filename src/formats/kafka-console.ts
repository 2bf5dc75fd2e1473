// What kafka-console-consumer prints, with tabs between the parts that it was asked for:
//   CreateTime:1700000000000  Partition:0  Offset:7  headers  key  value
// The label `Arrival:` is Tidemark's own, and stands for a message's `_arrival`.

/**
 * Matches a label that shows a line to be this output. Text copied from a terminal may have spaces in place of tabs.
 */
const FIRST_LABEL = /^(?:(?:CreateTime|LogAppendTime|Partition|Offset|Arrival):-?\d+|NO_TIMESTAMP)(?:\s|[|,;:-].*\{)/;
/** What `key.separator` is often set to. It follows each label, and the key. */
const OTHER_SEPARATOR = /(?<=(?:Time|Partition|Offset):\d+|NO_[A-Z]+) ?[|,;:-] ?| ?[|,;:-] ?$/;
/** A log's line may start with a bracket too. */
const JSON_VALUE = /^\{|^\[[[{"]|^\[[^\]]*\]$|^null$/;
/** With `print.key` alone there is no label. */
const KEY_AND_OBJECT = /^(?:[^\t{]*|\{[^\t]*\})\t(?:\{.*|null)$/;
/** Matches the consumer's closing summary, which is in text copied from a terminal. */
export const CONSOLE_SUMMARY = /^(?:\^C)?Processed a total of \d+ messages$/;

const LABELLED = /^(CreateTime|LogAppendTime|Partition|Offset|Arrival|Delivery|Epoch):(-?\d+)$/;
const FIELDS: Record<string, string> = {
  CreateTime: "timestamp",
  LogAppendTime: "timestamp",
  Partition: "partition",
  Offset: "offset",
  Arrival: "arrival",
};

export const isConsoleLine = (line: string): boolean => FIRST_LABEL.test(line) || KEY_AND_OBJECT.test(line);

/** Without tabs, the value starts at its brace, or else after the last label. */
function partsOf(line: string): string[] {
  if (line.includes("\t")) return line.split("\t").map((part) => part.trim());
  const [, head, json] = /^(\w+:\d+ ?[|,;:-][^{]*)(\{.*)$/.exec(line) ?? [];
  if (head && /[|,;:-] ?$/.test(head)) return [...head.split(OTHER_SEPARATOR).slice(0, -1), json!];
  const [, labelled = "", rest = ""] = /^((?:(?:\w+:-?\d+|NO_[A-Z]+) +)*)(.*)$/.exec(line)!;
  const [, key, value = rest] = /^([^{[]*?|\{[^{]*?\}) +(\{.*)$/.exec(rest) ?? [];
  return [...labelled.split(/ +/).slice(0, -1), ...(key === undefined ? [] : [key]), value];
}

/** The parts of a line as they are written. `fields` may have `timestamp`, `partition`, `offset` and `arrival`. Headers are left out. */
export function consoleMessageOf(line: string): { fields: Map<string, string>; key?: string; value: string } {
  const parts = partsOf(line);
  const value = parts.pop()!;
  const fields = new Map<string, string>();
  let key: string | undefined;
  for (const part of parts) {
    const [, label, digits] = LABELLED.exec(part) ?? [];
    if (label && FIELDS[label]) fields.set(FIELDS[label], digits!);
    else if (part === "NO_TIMESTAMP") fields.set("timestamp", "null");
    else if (!label && part !== "NO_HEADERS") key = part;
  }
  return { fields, key, value };
}

/** The JSON of `{ timestamp, partition, offset, key, value }`, with the parts that the line has. */
export function consoleLineAsJson(line: string): string {
  const { fields, key, value } = consoleMessageOf(line);
  if (key !== undefined) fields.set("key", key === "null" ? key : JSON.stringify(key));
  fields.set("value", JSON_VALUE.test(value) ? value : JSON.stringify(value));
  return `{${Array.from(fields, ([name, json]) => `"${name}":${json}`).join()}}`;
}

/** The line that `consoleMessageOf` reads as these parts. */
export function consoleLineOf({ fields, key, value }: ReturnType<typeof consoleMessageOf>): string {
  const labelOf = (field: string): string => Object.keys(FIELDS).find((label) => FIELDS[label] === field)!;
  const labelled = Array.from(fields, ([field, digits]) =>
    digits === "null" ? "NO_TIMESTAMP" : `${labelOf(field)}:${digits}`,
  );
  return [...labelled, ...(key === undefined ? [] : [key]), value].join("\t");
}
