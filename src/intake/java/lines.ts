import type { StandInInfo } from "../../trace/job.ts";
import type { CodeFile } from "../../workspace/workspace.ts";
import type { GeneratorSettings } from "../generator.ts";
import { generateRows } from "../stand-in-rows.ts";
import { lineShapeOf } from "./line-shape.ts";

/** Generates lines for a Java source, in the shape that the code after it parses. A socket has no `standIn`. */
export function generateLines(
  files: readonly CodeFile[],
  line: number,
  standIn: StandInInfo | undefined,
  settings: GeneratorSettings,
): string {
  const { delimiter, columns, sought } = lineShapeOf(
    files,
    line,
    standIn?.syntax === "json" ? standIn.columns : undefined,
  );
  const { isTopic = false, timestampIsTime = false } = standIn ?? {};
  const rows = generateRows({ columns, isTopic, timestampIsTime, isIso: true }, settings, sought);
  // Only a topic's file can say when and where its lines arrive.
  const extras = isTopic ? Object.keys(rows[0]!.delivery) : [];
  const lines = rows.map(({ fields, delivery }) => {
    if (delimiter === undefined) return JSON.stringify({ ...fields, ...(isTopic && delivery) });
    const cells = columns.map(({ name }) => fields[name]);
    return [...cells, ...(delimiter === "," ? extras.map((name) => delivery[name]) : [])].join(delimiter);
  });
  const header = delimiter === "," && extras.length > 0 ? [[...columns.map(({ name }) => name), ...extras].join()] : [];
  return [...header, ...lines].map((text) => `${text}\n`).join("");
}
