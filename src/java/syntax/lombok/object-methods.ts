import type { TypeNode } from "../ast.ts";
import { getterOf } from "./accessors.ts";
import type { Usage } from "./annotations.ts";
import { typeText } from "./generate.ts";
import type { Target } from "./target.ts";

/** A field or a method whose value goes into `toString`, or into `equals` and `hashCode`. */
interface Part {
  label: string;
  /** The code that reads the part, after the dot. */
  read: string;
  type: TypeNode;
  rank: number;
}

const BOX = /^(?:java\.lang\.)?(?:Boolean|Byte|Character|Double|Float|Integer|Long|Short)$/;

function partsOf(target: Target, usage: Usage, annotation: "ToString" | "EqualsAndHashCode"): Part[] {
  const { names, declaration, instanceFields } = target;
  const isForText = annotation === "ToString";
  const [only, excluded] = [usage.list("of"), usage.list("exclude")];
  const replaced = declaration.members.flatMap((member) => {
    const include = member.kind === "method" && names.find(member, `${annotation}.Include`);
    return include ? (include.text(isForText ? "name" : "replaces") ?? member.name) : [];
  });

  const parts = declaration.members.flatMap((member): Part | [] => {
    if (member.kind !== "field" && member.kind !== "method") return [];
    const { name } = member;
    const include = names.find(member, `${annotation}.Include`);
    const isByDefault =
      member.kind === "field" &&
      !names.find(member, `${annotation}.Exclude`) &&
      !usage.flag("onlyExplicitlyIncluded") &&
      !replaced.includes(name) &&
      (only?.includes(name) ??
        (instanceFields.includes(member) &&
          (isForText || !member.modifiers.includes("transient")) &&
          !excluded?.includes(name)));
    if (!include && !isByDefault) return [];

    const method =
      member.kind === "method" ? member : usage.flag("doNotUseGetters") ? undefined : getterOf(target, member);
    const ownType = member.kind === "field" ? member.type : member.returnType;
    // Lombok compares what is cheap first, and hashes in that order too.
    const cheapness = ownType.kind === "primitiveType" ? 1000 : BOX.test(typeText(ownType)) ? 800 : 0;
    return {
      label: include?.text("name") ?? name,
      read: method ? `${method.name}()` : name,
      type: method?.returnType ?? ownType,
      rank: Number(include?.list("rank")?.[0] ?? (isForText ? 0 : cheapness)),
    };
  });
  return parts.sort((a, b) => b.rank - a.rank);
}

/** The method of `Arrays` for a type that is an array. */
function arraysMethod(type: TypeNode, name: "toString" | "equals" | "hashCode"): string | undefined {
  if (type.kind !== "arrayType") return undefined;
  const deep = { toString: "deepToString", equals: "deepEquals", hashCode: "deepHashCode" }[name];
  return `java.util.Arrays.${type.element.kind === "primitiveType" ? name : deep}`;
}

/** A `toString` that lists labels and values after `start`, which is an expression. */
export function toStringMethod(
  start: string,
  parts: readonly { label?: string; value: string; type?: TypeNode }[],
): string {
  const steps = parts.map(({ label, value, type }, place) => {
    const before = JSON.stringify((place > 0 ? ", " : "") + (label === undefined ? "" : `${label}=`));
    return `text += ${before} + ${(type && arraysMethod(type, "toString")) ?? ""}(${value});`;
  });
  return `public java.lang.String toString() {
    java.lang.String text = ${start} + "("; ${steps.join(" ")} return text + ")";
  }`;
}

export function addToString(target: Target): void {
  const usage = target.find("ToString", "Data", "Value");
  if (!usage || target.method(["toString"], 0)) return;
  const hasLabels = usage.flag("includeFieldNames") ?? true;
  const parts = [
    ...(usage.flag("callSuper") ? [{ label: "super", value: "super.toString()" }] : []),
    ...partsOf(target, usage, "ToString").map(({ label, read, type }) => ({
      label: hasLabels ? label : undefined,
      value: `this.${read}`,
      type,
    })),
  ];
  if (target.declaration.form !== "enum") return target.add(toStringMethod(`"${target.nestedName}"`, parts), usage);
  const start = `"${target.nestedName}." + this.name()`;
  target.add(
    parts[0] ? toStringMethod(start, parts) : `public java.lang.String toString() { return ${start}; }`,
    usage,
  );
}

export function addEqualsAndHashCode(target: Target): void {
  const usage = target.find("EqualsAndHashCode", "Data", "Value");
  if (!usage || target.method(["equals"], 1) || target.method(["hashCode"], 0)) return;
  const { name, modifiers, superclass } = target.declaration;
  const parts = partsOf(target, usage, "EqualsAndHashCode");
  const callsSuper = usage.flag("callSuper");
  const asksOther = !modifiers.includes("final") || (superclass !== undefined && superclass.name !== "Object");
  const canEqual = `protected boolean canEqual(java.lang.Object other) { return other instanceof ${name}; }`;
  target.add(
    `public boolean equals(java.lang.Object o) {
      if (o == this) return true;
      if (!(o instanceof ${name})) return false;
      ${name} other = (${name}) o;
      ${asksOther ? "if (!other.canEqual(this)) return false;" : ""}
      ${callsSuper ? "if (!super.equals(o)) return false;" : ""}
      ${parts.map(comparison).join(" ")}
      return true;
    }
    ${asksOther && !target.method(["canEqual"], 1) ? canEqual : ""}
    public int hashCode() {
      int result = ${callsSuper ? "super.hashCode()" : "1"};
      ${parts.map(hashStep).join(" ")}
      return result;
    }`,
    usage,
  );
}

function comparison({ read, type }: Part): string {
  const [own, other] = [`this.${read}`, `other.${read}`];
  const ofArrays = arraysMethod(type, "equals");
  if (ofArrays) return `if (!${ofArrays}(${own}, ${other})) return false;`;
  if (type.kind !== "primitiveType") {
    return `{ java.lang.Object a = ${own}, b = ${other}; if (a == null ? b != null : !a.equals(b)) return false; }`;
  }
  const box = type.name === "float" ? "Float" : type.name === "double" ? "Double" : undefined;
  return `if (${box ? `java.lang.${box}.compare(${own}, ${other}) != 0` : `${own} != ${other}`}) return false;`;
}

function hashStep({ read, type }: Part): string {
  const own = `this.${read}`;
  const step = (hash: string): string => `result = result * 59 + (${hash});`;
  const ofArrays = arraysMethod(type, "hashCode");
  if (ofArrays) return step(`${ofArrays}(${own})`);
  if (type.kind !== "primitiveType") return `{ java.lang.Object a = ${own}; ${step("a == null ? 43 : a.hashCode()")} }`;
  if (type.name === "boolean") return step(`${own} ? 79 : 97`);
  const box = type.name === "long" ? "Long" : type.name === "float" ? "Float" : type.name === "double" && "Double";
  return step(box ? `java.lang.${box}.hashCode(${own})` : own);
}
