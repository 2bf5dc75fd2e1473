import { fileLineOf } from "../messages/file-lines.ts";
import type { JobDescription, OperatorInfo } from "../trace/job.ts";
import { showText } from "../types/text/show.ts";
import type { en } from "./en.ts";

type CodeFiles = readonly { name: string; text: string }[];
type PlaceWords = Pick<(typeof en)["names"], "onLine" | "inFile">;
/** Suggests a name for an operator. The name is used only if no other operator has it. */
type Naming = (operator: OperatorInfo) => string | undefined;

const LONGEST_CONDITION = 40;
/** How many lines an assignment may start above the call that adds its source. */
const ASSIGNMENT_LINES = 3;
/** Matches `const orders = env.fromData(…` and similar code, where the call is on the last line. */
const ASSIGNMENT =
  /([\p{L}_$][\p{L}\p{N}_$]*)\s*(?::[^=;\n]*)?=\s*[\w$]+\s*\.\s*(?:<[^=;]*>)?(?:from|read|add|socket)[^\n]*$/u;

export function plainName({ name, print }: OperatorInfo): string {
  return print?.sinkName && name === "print" ? `${name} · ${print.sinkName}` : name;
}

/**
 * A different name for each operator, by id. An operator whose name is shared uses the first of these that is unique:
 * for a source its topic or file, its uid or its variable, for a SQL filter its condition, and for any operator its
 * line, or else a number.
 */
export function distinctNamesOf(job: JobDescription, files: CodeFiles, words: PlaceWords): string[] {
  const operators = job.operators.map((operator) => ({ ...operator, name: plainName(operator) }));
  const names = operators.map(({ name }) => name);
  const shared = operators.filter(({ name }) => isRepeated(name, names));
  function rename(unnamed: OperatorInfo[], naming: Naming): void {
    const suggested = unnamed.map(naming);
    for (const [place, name] of suggested.entries())
      if (name !== undefined && !isRepeated(name, suggested) && !names.includes(name)) names[unnamed[place]!.id] = name;
  }

  const unnamed = (): OperatorInfo[] => shared.filter(({ id, name }) => names[id] === name);
  const sources = (): OperatorInfo[] => unnamed().filter(({ source }) => source);
  rename(sources(), ({ source }) => source!.standIn?.table ?? source!.input);
  rename(sources(), ({ uid }) => uid);
  rename(unnamed(), ({ table }) =>
    table?.operator === "Calc" && table.condition ? showText(`WHERE ${table.condition}`, LONGEST_CONDITION) : undefined,
  );
  // In `all = env.fromData(a).union(env.fromData(b))` the variable is not the first source's alone.
  const variableOf: Naming = ({ line, table }) => (line === undefined || table ? undefined : variableAt(files, line));
  const hasVariables = (name: string): boolean => sources().every((each) => each.name !== name || variableOf(each));
  rename(
    sources().filter(({ name }) => hasVariables(name)),
    (each) => (each.source!.input === undefined ? variableOf(each) : `${each.name} (${variableOf(each)})`),
  );
  // If two operators share a line, all operators of that name get numbers, since a mixture would be hard to follow.
  const placed = unnamed();
  const placeOf: Naming = ({ name, line }) => (line === undefined ? undefined : withPlace(name, line, files, words));
  const hasOwnLines = (name: string): boolean => {
    const places = placed.filter((each) => each.name === name).map(placeOf);
    return !places.includes(undefined) && new Set(places).size === places.length;
  };
  rename(
    placed.filter(({ name }) => hasOwnLines(name)),
    placeOf,
  );
  for (const { id, name } of unnamed()) {
    let number = 1;
    while (names.includes(`${name} #${number}`)) number++;
    names[id] = `${name} #${number}`;
  }
  return names;
}

function isRepeated(name: string, all: readonly (string | undefined)[]): boolean {
  return all.indexOf(name) !== all.lastIndexOf(name);
}

function variableAt(files: CodeFiles, programLine: number): string | undefined {
  if (files.length === 0) return undefined;
  const { file, line } = fileLineOf(files, programLine);
  const lines = file.text.split(/\r\n?|\n/, line).slice(-ASSIGNMENT_LINES);
  // Long lines are data, and would make the search slow.
  return ASSIGNMENT.exec(lines.map((each) => each.slice(0, 200)).join("\n"))?.[1];
}

function withPlace(name: string, line: number, files: CodeFiles, words: PlaceWords): string {
  const place = files.length > 1 ? fileLineOf(files, line) : undefined;
  return place && place.file !== files[0]
    ? words.inFile(name, place.file.name.split("/").at(-1)!, place.line)
    : words.onLine(name, line);
}
