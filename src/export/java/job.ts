import { exportMessages } from "../../messages/en/export.ts";
import { CodedError } from "../../messages/message.ts";
import { specialisedScript } from "./analysis/copies.ts";
import { CONVERTERS } from "./builtins/builtins.ts";
import { callOrNew } from "./calls/calls.ts";
import { HELPERS, IMPORTS } from "./library/library.ts";
import { mainClass } from "./main-class.ts";
import { classNamesIn } from "./output/text.ts";
import type { JobRequest, Remark } from "./request.ts";
import { declaredInformation } from "./streams/information.ts";
import { narrowToRun, widenToRun } from "./streams/narrowing.ts";
import { type CallTranslators, Pass, Translation } from "./translation.ts";
import { enumClass } from "./types/enums.ts";

export interface JavaJob {
  /** The text of each class of the package, by its name: the job, its records, and the helpers that it calls. */
  classes: Record<string, string>;
  /** The code that has no translation, and became a method that throws. */
  refusals: Remark[];
  /** The code that was translated, but should be reviewed before it goes to a cluster. */
  notes: Remark[];
}

const CALL_TRANSLATORS: CallTranslators = { callOrNew, declaredInformation, converters: CONVERTERS };

/** Types only widen, so the passes end unless a type contains itself. No script has needed this many. */
const MOST_PASSES = 60;

/** Translates the script until a pass learns nothing, and gives the job's class. */
function converge(t: Translation): string {
  let [main, knowledge] = ["", t.knowledge];
  for (let count = 0; count < MOST_PASSES; count++) {
    [t.lastPass, t.pass] = [t.pass, new Pass()];
    const before = main + knowledge;
    [main, knowledge] = [mainClass(t), t.knowledge];
    if (main + knowledge !== before) continue;
    if (t.pass.awaitsNames) t.isNaming = true;
    else if (t.isSettled || t.pass.refusals.length === 0) return main;
    else t.isSettled = true;
  }
  throw new CodedError(exportMessages.endlessTypes());
}

export function translateJob(request: JobRequest): JavaJob {
  const t = new Translation(specialisedScript(request.code), request, CALL_TRANSLATORS);
  let main = converge(t);
  let { knowledge } = t;
  const catchUp = (): void => {
    if (t.knowledge !== knowledge) [main, knowledge] = [converge(t), t.knowledge];
  };
  widenToRun(t);
  catchUp();
  const narrowingNotes = narrowToRun(t);
  catchUp();

  const users = [main, ...t.pass.records.values()].join();
  const enums = Array.from(t.enums, ([node, each]) => [each.name, enumClass(node, each, users)] as const);
  const available = new Map([...HELPERS, ...t.pass.records, ...enums]);
  const classes = new Map([[request.className, main]]);
  for (const text of classes.values())
    for (const name of classNamesIn(text)) if (available.has(name)) classes.set(name, available.get(name)!);
  const inPackage = ([name, text]: [string, string]): [string, string] => {
    const importOf = (each: string): string | never[] =>
      t.owners.has(each) && name !== request.className
        ? `${request.packageName}.${request.className}.${each}`
        : (IMPORTS.get(each) ?? []);
    const imports = HELPERS.has(name) ? [] : [...classNamesIn(text)].flatMap(importOf).sort();
    const parts = [`package ${request.packageName};`, imports.map((each) => `import ${each};`).join("\n"), text.trim()];
    return [name, `${parts.filter(Boolean).join("\n\n")}\n`];
  };
  return {
    classes: Object.fromEntries([...classes].map(inPackage)),
    refusals: inOrder(t.pass.refusals),
    notes: inOrder([...t.pass.notes, ...narrowingNotes]),
  };
}

function inOrder(remarks: readonly Remark[]): Remark[] {
  return [...new Map(remarks.map((each) => [`${each.line} ${each.message}`, each])).values()].sort(
    (a, b) => a.line - b.line,
  );
}
