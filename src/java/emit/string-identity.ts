// A string has no identity at run time. Often the code itself shows whether two equal strings are one object.
import type { LocalSymbol } from "../check/symbols.ts";
import type { Expression } from "../check/tree.ts";
import { isClass } from "../check/types.ts";

/** The expression that made a value, and the first local that held it. */
interface Origin {
  node: Expression;
  holder?: LocalSymbol;
}

function originOf(node: Expression, holder?: LocalSymbol): Origin {
  if (node.kind === "cast") return originOf(node.operand, holder);
  if (node.kind === "local" && node.local.onlyValue) return originOf(node.local.onlyValue, node.local);
  return { node, holder };
}

const isString = ({ type }: Expression): boolean => isClass(type, "java.lang.String");

function isPooled(node: Expression): boolean {
  if (node.kind === "call") return node.method.name === "intern" && !!node.target && isString(node.target);
  return node.kind === "literal" && typeof node.value === "string";
}

const isNew = (node: Expression): boolean => node.kind === "concat" || (node.kind === "new" && isString(node));

/** A new string that a local holds may since have been put into the pool, unless its text was there already. */
function isApart({ node, holder }: Origin, other: Origin): boolean {
  if (!isNew(node)) return false;
  if (!holder || isNew(other.node)) return true;
  if (!isPooled(other.node)) return false;
  const copied = node.kind === "new" ? node.args[0] : undefined;
  return (!!copied && isPooled(originOf(copied).node)) || (!!other.holder && other.holder.id < holder.id);
}

/** Whether two operands are one object when they are equal strings. It is undefined if the code does not show that. */
export function areOneIfEqual(left: Expression, right: Expression): boolean | undefined {
  const [a, b] = [originOf(left), originOf(right)];
  if ((a.holder && a.holder === b.holder) || (isPooled(a.node) && isPooled(b.node))) return true;
  return isApart(a, b) || isApart(b, a) ? false : undefined;
}
