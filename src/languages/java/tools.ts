import { outlineJava } from "../../java/syntax/outline.ts";
import { hasPathTo } from "../file-names.ts";
import type { LanguageTools } from "../language.ts";
import { applyEdit } from "./edits.ts";
import { stringLiteral } from "./literals.ts";
import { STARTER } from "./starter.ts";
import { startingJob } from "./starting-job.ts";

/** A job reads the file at a path, and for a topic the file that is named after it. */
function namesFile(code: string, name: string): boolean {
  const topic = name.replace(/(?<=.)\.[^.]*$/, "");
  return (
    hasPathTo(code, name) || (/kafka/i.test(code) && [`"`, `'`].some((quote) => code.includes(quote + topic + quote)))
  );
}

export const tools: LanguageTools = {
  starter: STARTER,
  applyEdit,
  // The first, cheap test spares most files of a big folder the second.
  isJob: (text) => /\bmain\b|\.(?:execute|print)/.test(text) && outlineJava(text).some(({ hasMain }) => hasMain),
  startingJob,
  readsTables: true,
  readsLines: true,
  namesFile,
  spelling: {
    output: ".print()",
    bound: "forBoundedOutOfOrderness",
    reader: (name) => `FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path(${stringLiteral(name)}))`,
  },
};
