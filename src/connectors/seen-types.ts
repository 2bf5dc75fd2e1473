// The type of a column that has none declared, from its values in any order.
import { systemMessages } from "../messages/en/systems.ts";
import { type BasicKind, type Physical, typeName } from "../types/model/physical.ts";
import { CellError } from "./cells.ts";
import { Decimal, isDocument, LongFraction, LongInteger, showValue } from "./values.ts";

/** `wide` is a `LongInteger` that a long holds, and `huge` one that it does not. */
type Kind = BasicKind | "wide" | "huge" | "bytes" | "list" | "row";

/** Each of these kinds can hold the values of those before it. */
const NUMBERS: Kind[] = ["Long", "Double", "BigDecimal"];

function kindOf(value: unknown): Kind {
  if (typeof value === "string") return "String";
  if (typeof value === "boolean") return "Boolean";
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return "Long";
  if (typeof value === "number" || value instanceof LongFraction) return "Double";
  if (value instanceof LongInteger)
    return BigInt.asIntN(64, BigInt(value.digits)) === BigInt(value.digits) ? "wide" : "huge";
  if (value instanceof Decimal) return "BigDecimal";
  if (value instanceof Date) return "Instant";
  if (value instanceof Uint8Array) return "bytes";
  return Array.isArray(value) ? "list" : "row";
}

const isLong = (kind: Kind): boolean => kind === "wide" || kind === "huge";

/** The kind that holds all of these with every digit, if there is one. */
function commonKind(kinds: readonly Kind[]): Kind | undefined {
  const others = kinds.filter((kind) => !isLong(kind));
  const hasLong = others.length < kinds.length;
  // Long integers with no smaller number beside them are text, as in a file. So is a field that was always null.
  if (others.every((kind) => kind === "String")) return "String";
  if (!others.every((kind) => NUMBERS.includes(kind))) return kinds.length === 1 ? kinds[0] : undefined;
  const widest = NUMBERS.findLast((kind) => others.includes(kind))!;
  return hasLong && (widest !== "Long" || kinds.includes("huge")) ? "BigDecimal" : widest;
}

/** The kinds of value that have been seen at one path in the documents. */
export class SeenTypes {
  private readonly kinds: Kind[] = [];
  private readonly fields = new Map<string, SeenTypes>();
  private items: SeenTypes | undefined = undefined;
  /** The kind that has already been used for rows. */
  private given: Kind | undefined = undefined;

  add(value: unknown, path: readonly string[]): void {
    if (value === null || value === undefined) return;
    const kind = kindOf(value);
    // Once long integers have been given as text, so are the small ones that follow.
    const becomesText = kind === "Long" && this.given === "String" && this.kinds.some(isLong);
    if (!this.kinds.includes(kind) && !becomesText) {
      const common = commonKind([...this.kinds, kind]);
      // A script sees a long and a double alike, but would take one id for two if it changed to text.
      const isAlike = [undefined, common].includes(this.given) || (this.given === "Long" && common === "Double");
      if (!common || !isAlike)
        throw new CellError(path, systemMessages.otherType(showValue(value), typeName(this.settle())));
      this.kinds.push(kind);
    }
    if (Array.isArray(value))
      value.forEach((item, place) => (this.items ??= new SeenTypes()).add(item, [...path, String(place)]));
    else if (isDocument(value))
      for (const [name, field] of Object.entries(value))
        (this.fields.get(name) ?? this.fields.set(name, new SeenTypes()).get(name)!).add(field, [...path, name]);
  }

  /** Fixes the type, which later values have to fit. */
  settle(): Physical {
    const kind = commonKind(this.kinds)!;
    if (this.kinds.length > 0) this.given = kind;
    if (kind === "row")
      return {
        kind,
        names: [...this.fields.keys()],
        fields: Array.from(this.fields.values(), (each) => each.settle()),
      };
    if (kind === "list") return { kind: "objectArray", element: (this.items ?? new SeenTypes()).settle() };
    return kind === "bytes" ? { kind: "primitiveArray", element: "Byte" } : { kind: kind as BasicKind };
  }
}
