import { codeFilesOf } from "../../languages/languages.ts";
import { joinFiles } from "../../languages/replacements.ts";
import { shrinkMessages } from "../../messages/en/shrink.ts";
import type { Message } from "../../messages/message.ts";
import { showValue } from "../../types/text/show.ts";
import { inSlices } from "../time-slicing.ts";
import { type Candidate, Candidates } from "./candidates.ts";
import { type Field, isDeliveryField, jsonNamesIn, mapParts, type Replace } from "./fields.ts";
import { openInputs, type Row } from "./inputs.ts";
import { fillerFor, kindOf, NeutralValues } from "./neutral-values.ts";
import { shapeOf } from "./run-shape.ts";
import type { ShrinkOptions, SmallExample } from "./shrink.ts";
import { type FoundSubject, targetOf } from "./target.ts";

/** Values that have not been replaced after this many runs stay, and are listed. */
const MOST_RUNS = 600;
/** How many values are tried for a key, per subtask, to find one that goes to the key's original subtask. */
const TRIES_PER_SUBTASK = 6;
const MOST_TRIES = 48;
/** A shorter number reveals nothing, and is as likely to be a count as a key. */
const NUMERIC_KEY = /^\d{3,}$/;

/** A shorter text occurs in nearly any code. */
const SHORTEST_DISTINCTIVE_TEXT = 3;

export interface NeutralExample extends SmallExample {
  /** Maps each replaced text to its new value. */
  replaced: ReadonlyMap<string, string>;
  /** A list of everything that is unchanged from the original. */
  remains: Message[];
}

/** What is done to the rows' values. */
interface Plan {
  /** The replacement of each text. It is the same everywhere, so rows still join and share their keys. */
  values: ReadonlyMap<string, string>;
  /** The texts that cannot be replaced whole, and whose parts are replaced. */
  split: ReadonlySet<string>;
  /** The columns whose numbers and times are cleared. */
  cleared: ReadonlySet<string>;
}

const columnKey = ({ column, part, text }: Field): string => JSON.stringify([column, part, kindOf(text)]);
const distinct = (texts: readonly string[]): string[] => [...new Set(texts)];

/** Makes the replacer for a plan. `onKept` is called with each value that stays. */
function replacerOf({ values, split, cleared }: Plan, onKept?: (field: Field) => void): Replace {
  return function replace(field) {
    const { text, column, part } = field;
    const kind = kindOf(text);
    if (kind === "plain") return text;
    if (values.has(text)) return values.get(text)!;
    if (split.has(text) && part === undefined) return mapParts(text, column, replace);
    if (kind !== "text" && cleared.has(columnKey(field))) return fillerFor(text);
    onKept?.(field);
    return text;
  };
}

/** The values of the rows that a plan leaves as they are. */
function keptBy(plan: Plan, rows: readonly Row[]): Field[] {
  const kept: Field[] = [];
  const replace = replacerOf(plan, (field) => kept.push(field));
  for (const { input, read } of rows) input.file.mapFields(input.file.textOf(read), replace);
  return kept;
}

function restorerOf({ values }: Plan): (text: string) => string {
  const originals = new Map(Array.from(values, ([text, value]) => [value.toLowerCase(), text]));
  const longestFirst = [...originals.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.join("|").replaceAll(".", "\\.") || "(?!)", "gi");
  return (text) => text.replace(pattern, (value) => originals.get(value.toLowerCase())!);
}

/**
 * Replaces the texts and keys of an example's rows, and clears the numbers and times that it does not need. A change is
 * kept only if a run with it has the same shape and shows the same thing.
 */
export async function neutralize(example: SmallExample, options: ShrinkOptions): Promise<NeutralExample> {
  const { queue, signal, display, onProgress } = options;
  const { run } = example;
  const { trace, contents } = run;
  const target = await inSlices(targetOf(trace, example.subject, display), signal);
  const { inputs, rows } = await inSlices(openInputs(run), signal);
  const candidates = new Candidates(run, inputs, queue, signal);
  const original = await inSlices(shapeOf(trace), signal);
  const code = joinFiles(codeFilesOf(contents));
  const texts = rows.map(({ input, read }) => input.file.textOf(read));
  const keyed = run.job.operators.filter(({ id }) => trace.history(id).keys.length > 0);
  const parallel = keyed.filter(({ parallelism }) => parallelism > 1);
  const keys = keyed.flatMap(({ id }) => trace.history(id).keys.map(({ value }) => showValue(value))).join("\n");
  const keyParts = new Set(keys.match(/\d+/g));
  const isKey = (text: string): boolean => (kindOf(text) === "number" ? keyParts.has(text) : keys.includes(text));
  const neutral = new NeutralValues([code, ...texts, ...run.results.map(({ text }) => text)].join("\n"), parallel);

  let plan: Plan = { values: new Map(), split: new Set(), cleared: new Set() };
  let best: FoundSubject & Pick<Candidate, "run"> = example;
  let { subtasks } = original;

  /**
   * Adopts the changes if the run still shows the same. Returns `moved` if it does so only on other subtasks, and
   * `mayMove` is false.
   */
  async function adopt(changes: Partial<Plan>, mayMove = false): Promise<boolean | "moved"> {
    if (candidates.spent.runs >= MOST_RUNS) return false;
    const next = { ...plan, ...changes };
    const candidate = await candidates.run(rows, replacerOf(next));
    onProgress?.({ runs: candidates.spent.runs, rows: rows.length });
    const shape = candidate && (await inSlices(shapeOf(candidate.run.trace), signal));
    const sighting =
      shape?.paths === original.paths && (await inSlices(target.find(candidate!, restorerOf(next)), signal));
    if (!sighting) return false;
    if (shape.subtasks !== subtasks && !mayMove) return "moved";
    [plan, best, subtasks] = [next, { run: candidate!.run, ...sighting }, shape.subtasks];
    return true;
  }

  /** Tries all the items at once, and splits a set that fails in half. */
  async function adoptAll<T>(
    items: readonly T[],
    changesFor: (some: readonly T[]) => Partial<Plan>,
    onRefused?: (item: T) => Promise<void>,
  ): Promise<void> {
    if (items.length === 0 || (await adopt(changesFor(items))) === true) return;
    if (items.length === 1) return onRefused?.(items[0]!);
    const half = Math.ceil(items.length / 2);
    for (const some of [items.slice(0, half), items.slice(half)]) await adoptAll(some, changesFor, onRefused);
  }

  type Change = [field: Field, value: string];
  const withValues = (changes: readonly Change[]): Partial<Plan> => ({
    values: new Map([...plan.values, ...changes.map(([{ text }, value]) => [text, value] as const)]),
  });

  /** A key's hash picks its subtask. For a composite key or a SQL key, only a run shows which subtask that is. */
  async function tryOtherHashes([field, first]: Change): Promise<void> {
    if (parallel.length === 0 || !isKey(field.text)) return;
    const tries = Math.min(MOST_TRIES, TRIES_PER_SUBTASK * Math.max(...parallel.map(({ parallelism }) => parallelism)));
    for (let nth = 0; nth < tries; nth++)
      if ((await adopt(withValues([[field, neutral.unused(field)]]))) === true) return;
    await adopt(withValues([[field, first]]), true);
  }

  // A literal in the code is no secret, and the job most likely compares values with it.
  const isInCode = (text: string): boolean => [...`"'\``].some((quote) => code.includes(quote + text + quote));
  const tried = new Set<string>();
  async function replaceTexts(): Promise<void> {
    const wanted = keptBy(plan, rows).filter(({ text }) => {
      const isWanted = kindOf(text) === "text" || (NUMERIC_KEY.test(text) && isKey(text));
      return isWanted && !isInCode(text) && !tried.has(text) && tried.add(text);
    });
    // The texts are replaced in sorted order, so that their replacements mostly sort the same way.
    wanted.sort((a, b) => (a.text < b.text ? -1 : 1));
    await adoptAll(
      wanted.map((field): Change => [field, neutral.next(field, isKey(field.text))]),
      withValues,
      tryOtherHashes,
    );
  }

  await replaceTexts();
  const compound = keptBy(plan, rows).filter(
    ({ text, part }) =>
      part === undefined && kindOf(text) === "text" && !isInCode(text) && /[^\p{L}\p{N}_]/u.test(text),
  );
  await adoptAll(distinct(compound.map(({ text }) => text)), (some) => ({ split: new Set([...plan.split, ...some]) }));
  // A word that could not be replaced alone may be replaceable together with the same word inside the split texts.
  for (const text of tried)
    if ([...plan.split].some((whole) => whole !== text && whole.includes(text))) tried.delete(text);
  await replaceTexts();
  const measured = keptBy(plan, rows).filter(({ text }) => kindOf(text) !== "text");
  await adoptAll(distinct(measured.map(columnKey)), (some) => ({ cleared: new Set([...plan.cleared, ...some]) }));

  const kept = keptBy(plan, rows);
  const ofKind = (kind: string): Field[] => kept.filter(({ text }) => kindOf(text) === kind);
  const columnsWith = (kind: string): string[] => distinct(ofKind(kind).flatMap(({ column }) => column || []));
  const loose = (kind: string): string[] => distinct(ofKind(kind).flatMap(({ text, column }) => (column ? [] : text)));
  const names = [...inputs.flatMap(({ file }) => file.names), ...texts.flatMap(jsonNamesIn)].filter(
    (name) => !isDeliveryField(name),
  );
  const wholeFiles = [...contents.files.map(({ name }) => name), ...Object.keys(contents.sockets)].filter(
    (name) => !inputs.some((input) => input.name === name),
  );
  const wordsOf = (text: string): string =>
    ` ${text
      .split(/[^\p{L}\p{N}]+/u)
      .join(" ")
      .trim()} `;
  const codeWords = wordsOf(code);
  const alsoInCode = [...plan.values.keys()].filter(
    (text) => text.length >= SHORTEST_DISTINCTIVE_TEXT && codeWords.includes(wordsOf(text)),
  );
  const lists: [string[], (items: string[]) => Message][] = [
    [distinct(ofKind("text").map(({ text }) => JSON.stringify(text))), shrinkMessages.textsRemain],
    [columnsWith("number"), shrinkMessages.numbersRemain],
    [loose("number"), shrinkMessages.looseNumbersRemain],
    [columnsWith("time"), shrinkMessages.timesRemain],
    [loose("time"), shrinkMessages.looseTimesRemain],
    [alsoInCode.map((text) => JSON.stringify(text)), shrinkMessages.textsInCode],
    [wholeFiles, shrinkMessages.filesRemain],
    [distinct(names), shrinkMessages.namesRemain],
  ];
  const clearedColumns = new Set(
    measured.filter((field) => plan.cleared.has(columnKey(field))).map(({ column, part }) => column || part),
  );
  return {
    ...best,
    replaced: plan.values,
    summary: shrinkMessages.replaced(plan.values.size, clearedColumns.size),
    notes: subtasks === original.subtasks ? [] : [shrinkMessages.subtasksChanged()],
    remains: [
      ...lists.flatMap(([items, word]) => (items.length > 0 ? word(items) : [])),
      shrinkMessages.shapeRemains(),
      shrinkMessages.codeRemains(),
    ],
  };
}
