// What a value is in Java. TypeScript's types do not tell `long` from `double` or a tuple from a list, and say nothing of a
// file's rows, so these are inferred: each starts unknown and widens to hold all that flows into it.

export type Kind =
  | "unknown"
  | "void"
  | "long"
  | "double"
  | "boolean"
  | "string"
  | "tuple"
  | "list"
  | "record"
  /** An object whose keys are computed. */
  | "dictionary"
  | "class"
  /** Values of several kinds. */
  | "mixed";

/** An enum of the script. */
export interface Enumeration {
  name: string;
  members: ReadonlyMap<string, string | number>;
}

/** A type without its nullability. Two shapes that meet are merged permanently, since Java's generics are invariant. */
export class Shape {
  mergedInto?: Shape;
  /** A record's fields. */
  fields = new Map<string, Type>();
  /** Whether some of its objects have their keys in another order. */
  isReordered = false;
  /** Whether it has only been declared so far, so that its first object may have its keys in any order. */
  isOrderOpen = false;
  /** Whether it has the fields of several declared types. */
  isUnion = false;
  /** The candidates for a record's name, from the best to the worst. */
  declaredName?: string;
  suggestedName?: string;
  /** The type arguments of a generic record, which tell it from others of its name. */
  variantName?: string;
  comments = new Map<string, string[]>();
  /** What a row's fields are called, if anything. */
  rowNames?: readonly string[];
  /** Set for a text or a number that Java holds as an enum. */
  enumeration?: Enumeration;
  /** For a value that was parsed from text, the narrower type that it gets if the run had no other values. */
  narrower?: Shape;

  constructor(
    public kind: Kind,
    /** The types of a tuple's items, the item type of a list or dictionary, or a class's type arguments. */
    public args: Type[] = [],
    readonly className = "",
  ) {}
}

export interface Traits {
  mayBeNull: boolean;
  mayBeUndefined: boolean;
  /** A `long` whose least and greatest values stand for the infinities, as a watermark's do. */
  mayBeInfinite: boolean;
  /** Declared as `Types.INT`. Unlike the traits above, this does not spread with the value. */
  isInt: boolean;
  /** A place that checks parsed values, and is not widened by them. This does not spread with the value either. */
  isNarrowed: boolean;
  /**
   * Parsed JSON may lack the value, although its type requires it. It is boxed, and only an explicit check sees it as
   * null.
   */
  mayBeMissing: boolean;
}

export class Type {
  private linkedTo?: Type;
  private ownShape: Shape;
  private readonly ownTraits: Traits;

  constructor(shape: Shape | Kind = "unknown", traits: Partial<Traits> = {}) {
    this.ownShape = typeof shape === "string" ? new Shape(shape) : shape;
    this.ownTraits = {
      mayBeNull: false,
      mayBeUndefined: false,
      mayBeInfinite: false,
      isInt: false,
      isNarrowed: false,
      mayBeMissing: false,
      ...traits,
    };
  }

  get root(): Type {
    return this.linkedTo ? (this.linkedTo = this.linkedTo.root) : this;
  }

  get shape(): Shape {
    const { root } = this;
    while (root.ownShape.mergedInto) root.ownShape = root.ownShape.mergedInto;
    return root.ownShape;
  }

  set shape(shape: Shape) {
    this.root.ownShape = shape;
  }

  get traits(): Traits {
    return this.root.ownTraits;
  }

  get kind(): Kind {
    return this.shape.kind;
  }

  get isNumber(): boolean {
    return this.kind === "long" || this.kind === "double";
  }

  get isNullable(): boolean {
    return this.traits.mayBeNull || this.traits.mayBeUndefined;
  }

  /** The item type of a list or a dictionary. */
  get item(): Type {
    return this.shape.args[0]!;
  }

  with(traits: Partial<Traits>): Type {
    return new Type(this.shape, { ...this.traits, ...traits });
  }

  present(): Type {
    return this.with({ mayBeNull: false, mayBeUndefined: false });
  }

  linkTo(other: Type): void {
    if (this.root !== other.root) this.root.linkedTo = other.root;
  }
}

export const listOf = (item: Type): Type => new Type(new Shape("list", [item]));
export const classOf = (name: string, ...args: Type[]): Type => new Type(new Shape("class", args, name));

/** A number that was read from text. Only the run can tell whether it is whole. */
export const parsedNumber = (): Type => new Type(Object.assign(new Shape("double"), { narrower: new Shape("long") }));

/** The type and all its parts, however deep. */
export function typesWithin(type: Type, seen = new Set<Shape>()): Type[] {
  const { shape } = type;
  if (seen.has(shape)) return [type];
  seen.add(shape);
  return [type, ...[...shape.args, ...shape.fields.values()].flatMap((part) => typesWithin(part, seen))];
}

/** Notes whether an object with these keys has them in another order than its record's fields. */
export function compareOrder(shape: Shape, keys: readonly string[]): void {
  if (shape.isOrderOpen) {
    const given = keys.filter((key) => shape.fields.has(key));
    const waiting = [...given];
    const names = Array.from(shape.fields.keys(), (name) => (given.includes(name) ? waiting.shift()! : name));
    shape.fields = new Map(names.map((name) => [name, shape.fields.get(name)!]));
    shape.isOrderOpen = given.length < 2;
  }
  const fields = [...shape.fields.keys()].filter((name) => keys.includes(name));
  shape.isReordered ||= keys.filter((key) => shape.fields.has(key)).some((key, index) => key !== fields[index]);
}

/** Text that changes whenever the type does. */
export function fingerprint(type: Type, outer: readonly Shape[] = []): string {
  const { shape } = type;
  if (outer.includes(shape)) return "…";
  const inner = (each: Type): string => fingerprint(each, [...outer, shape]);
  const parts = [...shape.args.map(inner), ...Array.from(shape.fields, ([name, field]) => name + inner(field))];
  const refinement = `${shape.enumeration?.name}${shape.narrower?.kind}${shape.declaredName}`;
  return `${shape.kind}${shape.className}${refinement}${shape.isReordered}${Object.values(type.traits).map(Number).join("")}(${parts.join()})`;
}
