// Compares the types of parsed values with the records that the run carried, and narrows or widens them to match.
import ts from "typescript";
import { exportTypeMessages } from "../../../messages/en/export-types.ts";
import { unwrap, descendantsOf } from "../analysis/script.ts";
import type { Remark } from "../request.ts";
import type { Translation } from "../translation.ts";
import type { OutputSummary, ValueSummary } from "../types/carried.ts";
import { fieldTypesOf } from "../types/class-members.ts";
import { Type, typesWithin } from "../types/type.ts";
import { itemsOf, streamsOf } from "./streams.ts";

/** A part of a type, and the values that the run had there. */
interface Place {
  type: Type;
  seen: ValueSummary;
  /** The name, if the part is a field. */
  name?: string;
}

type PlaceOnEdge = Place & { output: OutputSummary };

function placesIn(t: Translation, type: Type, seen: ValueSummary, name?: string): Place[] {
  const { kind, args, fields } = type.shape;
  const named = new Map([...fields, ...fieldTypesOf(t, type)]);
  const inner = [...seen.parts].flatMap(([key, part]) => {
    const isAlike = kind === "list" || kind === "dictionary";
    const found = isAlike ? type.item : (named.get(key) ?? args[Number(key)]);
    return found ? placesIn(t, found, part, named.has(key) ? key : undefined) : [];
  });
  return [{ type: type.root, seen, name }, ...inner];
}

function fitsNarrower({ type, seen }: Place): boolean {
  const { enumeration } = type.shape.narrower!;
  if (!enumeration) return !seen.hasFraction && !seen.hasHuge;
  const members = new Set(enumeration.members.values());
  return seen.values !== undefined && [...seen.values].every((value) => members.has(value));
}

/** Returns the nodes of a call's arguments, and of the script's functions and classes that those refer to. */
function reachedFrom(t: Translation, nodes: readonly ts.Node[]): ts.Node[] {
  const reached = new Set(nodes.flatMap((node) => descendantsOf(node)));
  for (const node of reached) {
    const declaration = t.usage.declarationOf(node);
    if (declaration && !reached.has(declaration)) for (const each of descendantsOf(declaration)) reached.add(each);
  }
  return [...reached];
}

/**
 * Whether an operator reads this field. It may drop a record that it made after reading it, and such a record is on no
 * edge.
 */
function readsField(t: Translation, added: ts.CallExpression, name: string): boolean {
  const { checker } = t;
  return reachedFrom(t, added.arguments).some((node) => {
    const owner = ts.isPropertyAccessExpression(node) ? node.expression : ts.isObjectBindingPattern(node) && node;
    const field = owner && checker.getTypeAtLocation(owner).getNonNullableType().getProperty(name);
    const isScalar = ts.TypeFlags.NumberLike | ts.TypeFlags.EnumLike;
    return field && checker.getTypeOfSymbol(field).getNonNullableType().flags & isScalar;
  });
}

const VALIDATION = /\b(is(NaN|Finite|(Safe)?Integer)|Object\.values\(\w+\).*\.includes)$/;

/** Whether the script validates a value after putting it in a record, and so expects invalid ones. */
function isChecked(t: Translation, name: string | undefined): boolean {
  return t.usage.nodes.some((node) => {
    if (!ts.isCallExpression(node) || !VALIDATION.test(node.expression.getText())) return false;
    const tested = node.arguments[0] && unwrap(node.arguments[0]);
    if (!tested || ts.isElementAccessExpression(tested)) return name === undefined;
    if (ts.isPropertyAccessExpression(tested)) return tested.name.text === name;
    const declaration = t.usage.declarationOf(tested);
    return declaration && !ts.isVariableDeclaration(declaration) && [undefined, tested.getText()].includes(name);
  });
}

/**
 * Returns the run's values at the places that hold parsed text, and the types among those that should not be narrowed.
 */
function evidenceOf(t: Translation): { places: PlaceOnEdge[]; doubted: Set<Type> } {
  const { carried } = t;
  const inDocuments = t.pass.parsed.flatMap((type) =>
    carried.flatMap((output) => placesIn(t, type, output.documents).map((place) => ({ ...place, output }))),
  );
  const documented = new Set(inDocuments.flatMap(({ type, seen }) => (seen.values?.size === 0 ? [] : type)));
  const doubted = new Set<Type>();
  const onEdges = carried.flatMap((output) => placesOn(t, output, documented, doubted));

  const places = [...onEdges, ...inDocuments].filter(({ type }) => type.shape.narrower);
  for (const place of places) if (!fitsNarrower(place) || isChecked(t, place.name)) doubted.add(place.type);
  return { places, doubted };
}

const openTypesOf = (t: Translation): Type[] =>
  t.types.flatMap((type) => typesWithin(type)).filter(({ shape }) => shape.narrower);

/**
 * Run this before narrowing, so that a value computed from a fraction stays a double even where it happened to be
 * whole.
 */
export function widenToRun(t: Translation): void {
  if (openTypesOf(t).length === 0 && t.pass.refusals.length === 0) return;
  for (const type of evidenceOf(t).doubted) t.flows.flow(new Type(type.kind), type);
}

/** Narrows parsed values to longs and enums where the run had nothing else. It returns a note for each such place. */
export function narrowToRun(t: Translation): Remark[] {
  const open = openTypesOf(t);
  if (open.length === 0) return [];
  const { places, doubted } = evidenceOf(t);
  const narrowed: PlaceOnEdge[] = [];
  for (const place of places) {
    const { type, seen } = place;
    if (doubted.has(type) || type.traits.isNarrowed || seen.values?.size === 0) continue;
    type.traits.isNarrowed = true;
    narrowed.push(place);
  }
  const notes = narrowed.map((place) => noteOn(place, narrowed));
  // The next passes widen any place that was not narrowed and still receives such a value.
  if (narrowed.length > 0) for (const type of open) type.shape = type.shape.narrower ?? type.shape;
  return notes;
}

/** The note names all the fields of that operator's records, so that the notes for them merge into one. */
function noteOn({ type, name, output }: PlaceOnEdge, all: readonly PlaceOnEdge[]): Remark {
  const { enumeration } = type.shape.narrower!;
  const isAlike = (each: PlaceOnEdge): boolean => each.output === output && !each.type.shape.narrower!.enumeration;
  const names = new Set(all.filter(isAlike).flatMap((each) => each.name ?? []));
  const coded = enumeration
    ? exportTypeMessages.onlyMembers(enumeration.name)
    : name === undefined
      ? exportTypeMessages.wholeNumbers()
      : exportTypeMessages.wholeFields([...names].join(", "));
  return { line: output.line ?? 1, message: coded.text, coded };
}

/** Returns the places on one output. Types for which the edge may not have shown every value are added to `doubted`. */
function placesOn(
  t: Translation,
  output: OutputSummary,
  documented: ReadonlySet<Type>,
  doubted: Set<Type>,
): PlaceOnEdge[] {
  const streams = streamsOf(t, output);
  return streams.flatMap((stream) => {
    const inputs = new Set(typesWithin(stream.receiver).map(({ root }) => root));
    const places = itemsOf(t, stream, output).flatMap((item) => placesIn(t, item, output.records));
    for (const { type, seen, name } of places) {
      // With two such calls on one line, the output may belong to the other call.
      if (seen.hasFraction && type.kind === "long" && streams.length === 1) t.flows.flow(new Type("double"), type);
      if (!type.shape.narrower) continue;
      const isMadeHere = !inputs.has(type) && !documented.has(type) && stream.name !== "map";
      if (output.isPartial || (isMadeHere && name !== undefined && readsField(t, stream.node, name))) doubted.add(type);
    }
    return places.map((place) => ({ ...place, output }));
  });
}
