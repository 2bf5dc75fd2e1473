// What the symbols of the library's classes and of the user's have in common. Nearly everything is worked out on demand.
import type { LibraryMember } from "../runtime/declare.ts";
import { countStep, limitSize } from "./limits.ts";
import type { Annotation, ClassSymbol, FieldSymbol, MethodSymbol, Parameter } from "./symbols.ts";
import {
  asSuper,
  classType,
  type ClassType,
  erasure,
  memberType,
  type Type,
  type TypeVariable,
  unknownIn,
  type UnknownType,
} from "./types.ts";

export interface Supertypes {
  superclass?: ClassType;
  interfaces: ClassType[];
  missing?: UnknownType;
}

export interface Members {
  fields: FieldSymbol[];
  methods: MethodSymbol[];
  constructors: MethodSymbol[];
}

export abstract class BaseClass {
  abstract readonly typeParameters: readonly TypeVariable[];
  abstract readonly hasOuterInstance: boolean;
  abstract readonly nesting: ClassSymbol["nesting"];
  abstract readonly enclosing?: ClassSymbol;
  private knownType?: ClassType;
  private knownMembers?: Members;
  private knownAncestors?: Map<ClassSymbol, ClassType>;

  protected abstract get supertypes(): Supertypes;
  /** While an `extends` clause is being read, its class seems to have no supertypes, which must not be remembered. */
  protected abstract get areSupertypesSettled(): boolean;
  protected abstract declareMembers(): Members;
  abstract ownClass(simpleName: string): ClassSymbol | undefined;

  get type(): ClassType {
    if (this.knownType) return this.knownType;
    const around = this.nesting === "member" && this.hasOuterInstance ? this.enclosing!.type : undefined;
    const outer = around && (around.args.length > 0 || around.outer) ? around : undefined;
    return (this.knownType = classType(this as unknown as ClassSymbol, this.typeParameters, outer));
  }

  get superclass(): ClassType | undefined {
    return this.supertypes.superclass;
  }

  get interfaces(): readonly ClassType[] {
    return this.supertypes.interfaces;
  }

  get missingSupertype(): UnknownType | undefined {
    const inherited = [...this.ancestors.keys()].map((symbol) => (symbol as unknown as BaseClass).supertypes.missing);
    return this.supertypes.missing ?? inherited.find(Boolean);
  }

  get ancestors(): ReadonlyMap<ClassSymbol, ClassType> {
    if (this.knownAncestors) return this.knownAncestors;
    const ancestors = new Map<ClassSymbol, ClassType>();
    for (const direct of directSupertypes(this)) {
      if (!ancestors.has(direct.symbol)) ancestors.set(direct.symbol, direct);
      for (const [symbol, type] of direct.symbol.ancestors) {
        countStep();
        if (!ancestors.has(symbol)) ancestors.set(symbol, limitSize(memberType(type, direct) as ClassType));
      }
    }
    const ordered = new Map([...ancestors].sort(([a], [b]) => Number(isInterface(a)) - Number(isInterface(b))));
    if (this.areSupertypesSettled) this.knownAncestors = ordered;
    return ordered;
  }

  get fields(): readonly FieldSymbol[] {
    return (this.knownMembers ??= this.declareMembers()).fields;
  }

  get methods(): readonly MethodSymbol[] {
    return (this.knownMembers ??= this.declareMembers()).methods;
  }

  get constructors(): readonly MethodSymbol[] {
    return (this.knownMembers ??= this.declareMembers()).constructors;
  }

  memberClass(simpleName: string): ClassSymbol | undefined {
    const own = this.ownClass(simpleName);
    if (own) return own;
    for (const ancestor of this.ancestors.keys()) {
      const inherited = (ancestor as unknown as BaseClass).ownClass(simpleName);
      if (inherited && !inherited.modifiers.has("private")) return inherited;
    }
    return undefined;
  }
}

export function directSupertypes(symbol: Pick<ClassSymbol, "superclass" | "interfaces">): readonly ClassType[] {
  return symbol.superclass ? [symbol.superclass, ...symbol.interfaces] : symbol.interfaces;
}

export function isInterface(symbol: ClassSymbol): boolean {
  return symbol.kind === "interface" || symbol.kind === "annotation";
}

export function isSubclass(symbol: ClassSymbol, ancestor: ClassSymbol): boolean {
  return symbol === ancestor || ancestor.name === "java.lang.Object" || symbol.ancestors.has(ancestor);
}

/**
 * An inner class's type when it is named inside `around`, where `around` or a class that encloses it inherits the inner
 * class.
 */
export function outerTypeIn(around: ClassSymbol | undefined, inner: ClassSymbol): ClassType | undefined {
  if (!inner.type.outer) return undefined;
  for (let symbol = around; symbol; symbol = symbol.enclosing) {
    const outer = asSuper(symbol.type, inner.enclosing!);
    if (outer) return outer.args.length > 0 || outer.outer ? outer : undefined;
  }
  return undefined;
}

/** A bound may mention its own variable, so it is read later. */
export class DeclaredVariable implements TypeVariable {
  readonly kind = "variable";
  private known?: Type;

  constructor(
    readonly name: string,
    private readonly readBounds: () => Type[],
    private readonly object: () => Type,
  ) {}

  get bound(): Type {
    if (this.known) return this.known;
    this.known = this.object();
    const parts = this.readBounds();
    let root = parts[0];
    while (root?.kind === "variable" && root !== this) root = root.bound;
    if (root && root !== this) this.known = parts.length > 1 ? { kind: "intersection", parts } : parts[0]!;
    return this.known;
  }
}

export interface MethodSignature {
  typeParameters: readonly TypeVariable[];
  parameters: readonly Parameter[];
  result: Type;
  thrown: readonly Type[];
}

export class Method implements MethodSymbol {
  readonly isStatic: boolean;
  readonly isAbstract: boolean;
  isImplied?: boolean;
  library?: LibraryMember;
  readAnnotations?: () => readonly Annotation[];
  private knownSignature?: MethodSignature;
  private knownOverrides?: MethodSymbol[];

  constructor(
    readonly kind: "method" | "constructor",
    readonly name: string,
    readonly owner: ClassSymbol,
    readonly modifiers: ReadonlySet<string>,
    readonly isVarargs: boolean,
    private readonly readSignature: () => MethodSignature,
  ) {
    this.isStatic = modifiers.has("static");
    this.isAbstract = modifiers.has("abstract");
  }

  private get signature(): MethodSignature {
    return (this.knownSignature ??= this.readSignature());
  }

  get typeParameters(): readonly TypeVariable[] {
    return this.signature.typeParameters;
  }

  get parameters(): readonly Parameter[] {
    return this.signature.parameters;
  }

  get result(): Type {
    return this.signature.result;
  }

  get thrown(): readonly Type[] {
    return this.signature.thrown;
  }

  get annotations(): readonly Annotation[] {
    return this.readAnnotations?.() ?? [];
  }

  get overrides(): readonly MethodSymbol[] {
    if (this.kind === "constructor" || this.isStatic) return [];
    return (this.knownOverrides ??= [...this.owner.ancestors.keys()].flatMap((ancestor) =>
      ancestor.methods.filter(
        (other) =>
          other.name === this.name && !other.isStatic && !other.modifiers.has("private") && this.mayOverride(other),
      ),
    ));
  }

  /** A missing class may be any class, unless another method is certain to be the override. */
  private mayOverride(other: MethodSymbol): boolean {
    const { owner } = this;
    if (hasSameParameters(this, other, owner)) return true;
    const maybeSame = (a: Type, b: Type): boolean =>
      hasSameErasure(a, b) ||
      ([a, b].some((type) => unknownIn(type)) && [a, b].every(({ kind }) => kind !== "primitive"));
    return (
      hasSameParameters(this, other, owner, maybeSame) &&
      !owner.methods.some((sibling) => sibling.name === this.name && hasSameParameters(sibling, other, owner))
    );
  }
}

/** Whether `method` has the parameters of `other`, or their erasures, when both are seen as members of `site`. */
export function hasSameParameters(
  method: MethodSymbol,
  other: MethodSymbol,
  site: ClassSymbol,
  isSame = hasSameErasure,
): boolean {
  if (method.parameters.length !== other.parameters.length) return false;
  const inSite = ({ owner }: MethodSymbol, type: Type): Type => {
    const seenAs = owner === site ? undefined : site.ancestors.get(owner);
    return seenAs ? memberType(type, seenAs) : type;
  };
  const own = method.parameters.map(({ type }) => inSite(method, type));
  return (
    other.parameters.every(({ type }, place) => isSame(own[place]!, inSite(other, type))) ||
    other.parameters.every(({ type }, place) => isSame(own[place]!, type))
  );
}

function hasSameErasure(first: Type, second: Type): boolean {
  const [a, b] = [erasure(first), erasure(second)];
  if (a.kind === "class") return b.kind === "class" && a.symbol === b.symbol;
  if (a.kind === "array") return b.kind === "array" && hasSameErasure(a.element, b.element);
  if (a.kind === "unknown") return b.kind === "unknown" && lastPart(a.name) === lastPart(b.name);
  return a === b;
}

export function lastPart(name = ""): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
