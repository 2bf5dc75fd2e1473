// A function or a class has one signature in Java, so all the values that pass through it would get one type. Before
// the script is translated, each helper that is used with several types is therefore copied, once for each type.
import ts from "typescript";
import { unusedName } from "../output/text.ts";
import { hasModifier, keyOf } from "./inheritance.ts";
import { unwrap, descendantsOf, isFunction, parseScript, type Script } from "./script.ts";
import { isWithin } from "./usage.ts";
import { declaredSymbolOf, type UseType, typesAtUse, PRIMITIVES } from "./use-kinds.ts";
import { type Helper, isHelper, Uses } from "./uses.ts";

/** Each round copies the helpers that are used by the copies of the round before. */
const MOST_ROUNDS = 8;

interface Copy {
  name: string;
  uses: ts.Identifier[];
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface SpecialisedScript extends Script {
  /** Maps the name of each copy to the name of its original. */
  originals: ReadonlyMap<string, string>;
}

/** Returns the statement or member that declares a helper. */
const wholeOf = (helper: Helper): ts.Node => (ts.isVariableDeclaration(helper) ? helper.parent.parent : helper);

/** Whether a method overrides another or is overridden. It then has to keep its name. */
function isOverridden({ checker, nodes }: Uses, method: Helper): boolean {
  const inherited = (owner: ts.ClassLikeDeclaration): ts.Declaration[] =>
    (owner.heritageClauses ?? [])
      .flatMap(({ types }) => types)
      .flatMap((parent) => checker.getTypeAtLocation(parent).getProperty(method.name.text)?.declarations ?? []);
  return nodes.filter(ts.isClassLike).some((owner) => {
    if (owner === method.parent) return inherited(owner).length > 0;
    return owner.members.some((member) => keyOf(member) === method.name.text) && inherited(owner).includes(method);
  });
}

function canBeCopied(uses: Uses, helper: Helper): boolean {
  if (uses.checker.getSymbolAtLocation(helper.name)?.declarations?.length !== 1) return false;
  if (ts.isFunctionDeclaration(helper)) return true;
  if (ts.isMethodDeclaration(helper)) {
    // Flink may call any other method by its name.
    const isInternal = hasModifier(helper, ts.ModifierFlags.Static | ts.ModifierFlags.Private);
    return ts.isClassLike(helper.parent) && Boolean(isInternal || helper.typeParameters) && !isOverridden(uses, helper);
  }
  if (ts.isClassDeclaration(helper)) {
    const isShared = (member: ts.Node): boolean =>
      ts.isPropertyDeclaration(member) &&
      (ts.getCombinedModifierFlags(member) & (ts.ModifierFlags.Static | ts.ModifierFlags.Readonly)) ===
        ts.ModifierFlags.Static;
    return !helper.members.some(isShared) && !uses.namesOf(helper).some(({ parent }) => ts.isBinaryExpression(parent));
  }
  const { initializer, parent } = helper;
  const isConstant = parent.flags & ts.NodeFlags.Const && ts.isVariableStatement(parent.parent);
  if (!initializer || !isConstant || (parent as ts.VariableDeclarationList).declarations.length > 1) return false;
  if (isFunction(unwrap(initializer))) return true;
  // Each operator gets a copy of its function in any case.
  const type = uses.checker.getTypeAtLocation(helper);
  const isForOperators =
    (type.isClass() && declaredSymbolOf(type)) || /Function$|^WatermarkStrategy$/.test(type.getSymbol()?.name ?? "");
  const hasMethods = ts.isObjectLiteralExpression(unwrap(initializer)) && descendantsOf(initializer).some(isFunction);
  return Boolean(isForOperators || hasMethods) && uses.of(helper).every((use) => uses.receivingCall(use));
}

function copiesOf(uses: Uses, helper: Helper, taken: Set<string>): Copy[] {
  const all = canBeCopied(uses, helper) ? uses.of(helper) : [];
  if (all.length < 2) return [];
  const groups = new Map<string, { given: UseType[]; uses: ts.Identifier[] }>();
  for (const use of all) {
    const given = typesAtUse(uses, helper, use);
    const key = given.map((each) => each.key).join(" ");
    groups.set(key, { given, uses: [...(groups.get(key)?.uses ?? []), use] });
  }
  // A use that gives no types can share the copy of any other use.
  const { uses: others = [] } = groups.get("") ?? {};
  groups.delete("");
  if (groups.size < 2) return [];
  const isCommon = ({ key }: UseType, place: number): boolean =>
    [...groups.values()].every(({ given }) => given[place]?.key === key);
  const labelsOf = (given: readonly UseType[]): string[] => {
    const labels = new Set(given.flatMap((each, place) => (isCommon(each, place) ? [] : each.label || [])));
    return [...labels].sort((a, b) => Number(a in PRIMITIVES) - Number(b in PRIMITIVES));
  };
  const allLabels = Array.from(groups.values(), ({ given }) => labelsOf(given));
  return Array.from(groups.values(), (group, index) => {
    const labels = allLabels[index]!;
    const isAmbiguous = allLabels.filter(([first]) => first === labels[0]).length > 1;
    const label = labels.slice(0, isAmbiguous ? 2 : 1).join("");
    const wanted = ts.isClassDeclaration(helper) ? label + helper.name.text : helper.name.text + label;
    const name = index === 0 && !label ? wanted : unusedName(wanted, (each) => taken.has(each));
    taken.add(name);
    return { name, uses: index === 0 ? [...group.uses, ...others] : group.uses };
  });
}

const renaming = (node: ts.Identifier, name: string): Edit => ({
  start: node.getStart(),
  end: node.end,
  text: ts.isShorthandPropertyAssignment(node.parent) ? `${node.text}: ${name}` : name,
});

function edited(text: string, edits: readonly Edit[], offset = 0): string {
  return edits
    .toSorted((a, b) => b.start - a.start || b.end - a.end)
    .reduce((soFar, edit) => soFar.slice(0, edit.start - offset) + edit.text + soFar.slice(edit.end - offset), text);
}

/** Returns the script with each copy inserted after its original. A copy's lines map to the lines of the original. */
function withCopies(script: Script, uses: Uses, helpers: ReadonlyMap<Helper, Copy[]>): Script {
  const { file } = script;
  const lines = [...script.lines];
  const edits: Edit[] = [];
  for (const [helper, copies] of [...helpers].sort(([a], [b]) => b.pos - a.pos)) {
    const [whole, names] = [wholeOf(helper), uses.namesOf(helper)];
    for (const name of names)
      edits.push(renaming(name, (copies.find((copy) => copy.uses.includes(name)) ?? copies[0]!).name));
    const start = ts.getLeadingCommentRanges(file.text, whole.pos)?.[0]?.pos ?? whole.getStart();
    const [first, last] = [start, whole.end].map((each) => file.getLineAndCharacterOfPosition(each).line) as [
      number,
      number,
    ];
    const own = names.filter((name) => isWithin(name, whole));
    const texts = copies.slice(1).map(({ name }) => {
      lines.splice(last + 1, 0, ...script.lines.slice(first, last + 1));
      return `\n${edited(
        file.text.slice(start, whole.end),
        own.map((each) => renaming(each, name)),
        start,
      )}`;
    });
    edits.push({ start: whole.end, end: whole.end, text: texts.join("") });
  }
  return parseScript(edited(file.text, edits), lines);
}

export function specialisedScript(source: string): SpecialisedScript {
  let script = parseScript(source);
  const originals = new Map<string, string>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const uses = new Uses(script);
    const taken = new Set(uses.nodes.flatMap((node) => (ts.isIdentifier(node) ? node.text : [])));
    const wanted = uses.nodes
      .filter(isHelper)
      .map((helper) => [helper, copiesOf(uses, helper, taken)] as const)
      .filter(([, copies]) => copies.length > 0);
    // Copying a helper also copies the uses inside it, so those are left to the next round.
    const ready = wanted.filter(([helper]) =>
      wanted.every(([other]) => other === helper || !uses.namesOf(helper).some((name) => isWithin(name, other))),
    );
    if (ready.length === 0) break;
    for (const [{ name }, copies] of ready)
      for (const copy of copies) originals.set(copy.name, originals.get(name.text) ?? name.text);
    script = withCopies(script, uses, new Map(ready));
  }
  return { ...script, originals };
}
