import { formatOfName } from "../../formats/parsed-file.ts";
import { hasPathTo } from "../file-names.ts";
import type { LanguageTools } from "../language.ts";
import { applyEdit } from "./edits.ts";
import { STARTER } from "./starter.ts";
import { pipelineCode, READERS } from "./starting-job.ts";

export const tools: LanguageTools = {
  starter: STARTER,
  applyEdit,
  isJob: (text) => /\.execute(Async|AndCollect|Sql)?\s*\(/.test(text),
  startingJob: pipelineCode,
  namesFile: hasPathTo,
  spelling: {
    output: ".print()",
    bound: "forBoundedOutOfOrderness",
    reader: (name) => `env.${READERS[formatOfName(name)]}(${JSON.stringify(name)})`,
  },
};
