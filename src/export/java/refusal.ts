import ts from "typescript";
import { exportMessages } from "../../messages/en/export.ts";
import { CodedError, type Message } from "../../messages/message.ts";

const MOST_QUOTED = 48;

/** Thrown for a piece of the script that has no translation. */
export class Refusal extends CodedError {
  constructor(
    readonly node: ts.Node,
    message: Message,
    /** Whether it only follows from another refusal, or from a type that no pass has found yet. */
    readonly isConsequence = false,
  ) {
    super(message);
  }
}

function quote(node: ts.Node): string {
  const text = node.getText().replace(/\s*\n\s*/g, " ");
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED - 1)}…` : text;
}

export const unsupported = (node: ts.Node, shown = node): Refusal =>
  new Refusal(node, exportMessages.unsupported(quote(shown)));

export const untyped = (node: ts.Node): Refusal => new Refusal(node, exportMessages.untyped(quote(node)), true);

export const dependent = (node: ts.Node): Refusal => new Refusal(node, exportMessages.dependent(quote(node)), true);

export const mixedTypes = (node: ts.Node): Refusal => new Refusal(node, exportMessages.mixedTypes(quote(node)));

export const nullOrUndefined = (node: ts.Node): Refusal =>
  new Refusal(node, exportMessages.nullOrUndefined(quote(node)));

export const byIdentity = (node: ts.Node): Refusal => new Refusal(node, exportMessages.byIdentity(quote(node)));

export const sharedVariable = (node: ts.Node): Refusal => new Refusal(node, exportMessages.sharedVariable(quote(node)));

export const outOfReach = (node: ts.Node): Refusal => new Refusal(node, exportMessages.outOfReach(quote(node)));

export const missingField = (node: ts.Node): Refusal => new Refusal(node, exportMessages.missingField(quote(node)));

export const unnamedHook = (node: ts.Node, name: string): Refusal =>
  new Refusal(node, exportMessages.unnamedHook(name));

export const tooLong = (node: ts.Node, most: number): Refusal => new Refusal(node, exportMessages.tooLong(most));
