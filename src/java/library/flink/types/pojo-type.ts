import { defineField, type Fields } from "../../../../types/values/objects.ts";
import type { PojoType as PhysicalPojo } from "../../../../types/model/physical.ts";
import { Code, compile } from "../../../../types/code-generation.ts";
import type { ClassSymbol, FieldSymbol, MethodSymbol } from "../../../check/symbols.ts";
import { CHAR } from "../../../check/types.ts";
import { boxChar } from "../../../runtime/boxes.ts";
import { cast } from "../../../runtime/object.ts";
import { fieldKey, runtimeClassOf, userClasses } from "../../../runtime/reflection.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import type { UserClass } from "../../../runtime/user-class.ts";
import { genericBecause } from "./generic-type.ts";
import { isSameType } from "./pojo-rules.ts";
import { CompositeType, type Converters, type TypeInfo } from "./type-info.ts";

export interface PojoField {
  symbol: FieldSymbol;
  /** The field's type. A primitive has the type of its box. */
  type: TypeInfo;
}

const isPrimitive = ({ symbol }: PojoField): boolean => symbol.type.kind === "primitive";

/** The engine's records are instances of a class with the same name and no methods, so that the page can name it. */
function recordClassOf({ simpleName }: ClassSymbol, names: readonly string[]): new (...values: unknown[]) => object {
  const assignments = names.map((name, position) => {
    const key = JSON.stringify(name);
    return name === "__proto__" ? `define(this, ${key}, value${position});` : `this[${key}] = value${position};`;
  });
  const create = compile<(define: typeof defineField) => new () => object>(
    `(define) => function (${names.map((_, position) => `value${position}`).join()}) { ${assignments.join(" ")} }`,
  );
  return Object.defineProperty(create(defineField), "name", { value: simpleName });
}

function convertersOf(owner: ClassSymbol, fields: readonly PojoField[]): Converters {
  const names = fields.map(({ symbol }) => symbol.name);
  const Record = recordClassOf(owner, names);
  const physical: PhysicalPojo = {
    kind: "pojo",
    names,
    fields: fields.map(({ type }) => type.physical),
    classId: owner.simpleName,
  };
  Object.defineProperty(physical, "prototype", { value: Record.prototype });

  const code = new Code();
  const keys = fields.map(({ symbol }) => JSON.stringify(fieldKey(symbol)));
  const read = fields.map((field) => {
    const value = `value[${JSON.stringify(field.symbol.name)}]`;
    if (field.symbol.type === CHAR) return `${value}.charCodeAt(0)`;
    return isPrimitive(field) ? value : `${code.refer(field.type.toJava)}(${value})`;
  });
  const written = fields.map((field, position) => {
    const value = `value[${keys[position]}]`;
    if (field.symbol.type === CHAR) return `String.fromCharCode(${value})`;
    return isPrimitive(field) ? value : `${code.refer(field.type.toEngine)}(${value})`;
  });
  // As in Flink, the constructor runs for each copy, which gives transient fields their first values.
  const runtime = runtimeClassOf(owner) as UserClass;
  const [ownerName, Made] = [code.refer(runtime), code.refer(runtime.instances)];
  const create = `${code.refer(runtime.functions.get(constructorOf(owner)))}(${Made}, null`;
  const made =
    owner.kind === "record"
      ? `return ${create}, ${read.join()});`
      : `const made = ${create}); ${read.map((value, position) => `made[${keys[position]}] = ${value};`).join(" ")} return made;`;
  return {
    physical,
    toJava: code.compile(
      `(value) => { if (value === null) return null; if (${ownerName}.state !== "ready") ${ownerName}.initialize(); ${made} }`,
    ),
    toEngine: code.compile(
      `(value) => value instanceof ${Made} ? new ${code.refer(Record)}(${written.join()}) : ${code.refer(cast)}(value, ${ownerName})`,
    ),
  };
}

function constructorOf(owner: ClassSymbol): MethodSymbol {
  const components = owner.kind === "record" ? owner.fields.filter(({ isStatic }) => !isStatic) : [];
  return owner.constructors.find(
    ({ parameters }) =>
      parameters.length === components.length &&
      parameters.every(({ type }, place) => isSameType(type, components[place]!.type)),
  )!;
}

/** The engine's form of a POJO allows only one class, so a POJO that has subclasses is packed instead. */
function hasSubclasses(owner: ClassSymbol): boolean {
  return owner.modifiers.has("abstract") || userClasses().some(({ ancestors }) => ancestors.has(owner));
}

export class PojoType extends CompositeType {
  readonly names: readonly string[];
  readonly fields: readonly TypeInfo[];
  private readonly sorted: readonly PojoField[];

  /** The fields are given in the order in which the page shows them. */
  constructor(
    readonly symbol: ClassSymbol,
    declared: readonly PojoField[],
  ) {
    const sorted = declared.toSorted((a, b) => (a.symbol.name < b.symbol.name ? -1 : 1));
    const parts = sorted.map((field) => `${field.symbol.name}: ${field.type}`);
    const converters = hasSubclasses(symbol) ? genericBecause("subclasses", symbol) : convertersOf(symbol, declared);
    super(symbol.binaryName, `PojoType<${symbol.binaryName}, fields = [${parts.join(", ")}]>`, converters);
    this.sorted = sorted;
    this.names = sorted.map((field) => field.symbol.name);
    this.fields = sorted.map(({ type }) => type);
  }

  read(pojo: Fields, position: number): unknown {
    const field = this.sorted[position]!;
    const value = pojo[fieldKey(field.symbol)];
    if (field.symbol.type === CHAR) return boxChar(value as number);
    return isPrimitive(field) ? field.type.toJava(value) : value;
  }

  write(pojo: Fields, position: number, value: unknown): void {
    const field = this.sorted[position]!;
    const isBoxed = isPrimitive(field) && typeof value === "object";
    pojo[fieldKey(field.symbol)] = isBoxed ? requireNonNull(value as { value: unknown } | null).value : value;
  }
}
