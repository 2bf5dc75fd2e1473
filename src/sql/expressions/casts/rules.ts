import type { Logical } from "../../../types/model/logical.ts";
import { digitsOf, isComposite, isInteger, isInterval, isNumeric, isTimestamp, partsOf } from "../types.ts";

type Rule = (from: Logical, to: Logical) => boolean;

function holdsForParts(rule: Rule, from: Logical, to: Logical): boolean {
  const [sources, targets] = [partsOf(from), partsOf(to)];
  return (
    from.kind === to.kind &&
    sources.length === targets.length &&
    sources.every((source, position) => rule(source, targets[position]!))
  );
}

/** Whether `CAST` takes one type to the other. */
export function canCast(from: Logical, to: Logical): boolean {
  if (from.kind === "NULL" || to.kind === "STRING") return true;
  if (isComposite(from) || isComposite(to)) return holdsForParts(canCast, from, to);
  if (from.kind === to.kind) return true;
  if (from.kind === "STRING") return !isInterval(to);
  if (isNumeric(to)) return isNumeric(from) || from.kind === "BOOLEAN";
  if (to.kind === "BOOLEAN") return isNumeric(from);
  if (isInterval(to)) return isInteger(from);
  if (isTimestamp(to)) return isTimestamp(from) || from.kind === "DATE" || from.kind === "TIME";
  return (to.kind === "DATE" || to.kind === "TIME") && isTimestamp(from);
}

/** Whether `INSERT` casts a value to a column's type by itself. It does not look at nullability. */
export function canAssign(from: Logical, to: Logical): boolean {
  if (from.kind === "NULL") return true;
  if (isComposite(from) || isComposite(to)) return holdsForParts(canAssign, from, to);
  if (isInteger(to)) return isInteger(from) && digitsOf(from).precision <= digitsOf(to).precision;
  switch (to.kind) {
    case "STRING":
    case "BYTES":
      return from.kind === to.kind && (!to.isFixed || Boolean(from.isFixed));
    case "DECIMAL":
    case "DOUBLE":
      return isNumeric(from);
    case "FLOAT":
      return isNumeric(from) && from.kind !== "DOUBLE";
    case "DATE":
    case "TIME":
      return from.kind === to.kind || from.kind === "TIMESTAMP";
    default:
      return from.kind === to.kind || (isTimestamp(from) && isTimestamp(to));
  }
}
