// Finds the library's static members, constants and fields.
import ts from "typescript";
import { type Code, operand } from "../output/code.ts";
import { unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { annotate } from "../types/annotations.ts";
import { refuseOwnErrorName } from "../types/class-members.ts";
import { asList } from "../types/conversions.ts";
import { bindingsOf, type FoundMember, given, membersOf } from "../types/hierarchy.ts";
import { classOf } from "../types/type.ts";
import { LIBRARY } from "./library.ts";

export function staticMembers(t: Translation, node: ts.Node, path: string): FoundMember[] {
  const dot = path.lastIndexOf(".");
  const owner = LIBRARY.get(path.slice(0, dot));
  if (!owner) return [];
  const declarer = classOf(owner.name, ...owner.variables.map((variable) => t.slot(node, variable)));
  const annotations = ts.isCallOrNewExpression(node) ? (node.typeArguments ?? []) : [];
  if (annotations.length <= owner.variables.length)
    annotations.forEach((each, index) => annotate(t, each, declarer.shape.args[index]!));
  return owner.members
    .filter(({ name, modifier }) => name === path.slice(dot + 1) && (modifier === "static" || name === "constructor"))
    .map((member) => ({ member, declarer }));
}

export function libraryConstant(t: Translation, node: ts.Node, path: string): Code {
  const found = staticMembers(t, node, path).find(({ member }) => !member.parameters);
  if (!found) throw unsupported(node);
  return given(found.member.template ?? path, found.member.result, bindingsOf(found.declarer));
}

export function libraryField(t: Translation, written: Code, name: string, node: ts.Node): Code {
  const owner = written.isIterable ? asList(t, written, node) : written;
  const found = membersOf(t, owner.type).find(
    ({ member }) => member.name === name && !member.parameters && !member.modifier,
  );
  if (!found) throw unsupported(node);
  if (found.declarer.shape.className === "Error" && name === "name") refuseOwnErrorName(t, node);
  const { template, result } = found.member;
  const text = template!.startsWith(".") ? operand(owner) + template! : template!.replace("$this", () => owner.text);
  return given(text, result, bindingsOf(found.declarer));
}
