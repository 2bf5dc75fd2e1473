import { additions, type LibraryClass, libraryClasses, type LibraryMember, resolveName } from "./declare.ts";
import { JavaClass, subclassOf } from "./java-class.ts";
import { JavaObject } from "./object.ts";
import { erasedName, type TypeNotation } from "./signature.ts";

const OBJECT: TypeNotation = { kind: "named", name: "java.lang.Object", args: [] };

/** Each linked class's own methods of instances, by name. */
const methodsByName = new Map<LibraryClass, Map<string, LibraryMember[]>>();

/** Gives every declared class its runtime class, and every method its slot. */
export function linkLibrary(): void {
  for (const [className, members] of additions.splice(0)) resolveName(className)?.add(members);
  for (const declared of libraryClasses()) link(declared);
}

function link(declared: LibraryClass): JavaClass {
  if (declared.runtime) return declared.runtime;
  const { header } = declared;
  const linked = (type: TypeNotation): JavaClass[] => {
    const found = type.kind === "named" ? resolveName(type.name, declared) : undefined;
    return found && found !== declared ? [link(found)] : [];
  };
  const superclass = linked(header.superclass ?? OBJECT)[0] ?? linked(OBJECT)[0];
  const instances = declared.instances ?? subclassOf(superclass?.instances ?? JavaObject);
  const isInterface = header.kind === "interface" || header.kind === "annotation";
  const interfaces = header.interfaces.flatMap(linked);
  const runtime = new JavaClass(declared.binaryName, instances, superclass, interfaces, isInterface);
  runtime.library = declared;
  declared.runtime = runtime;

  const inherited = [...runtime.ancestors].slice(1).map(({ library }) => methodsByName.get(library!)!);
  const own = new Map<string, LibraryMember[]>();
  for (const member of declared.members) {
    if (member.kind !== "method" || member.isStatic) continue;
    const overridden = inherited.flatMap((methods) => methods.get(member.name) ?? []);
    install(member, overriddenBy(member, overridden));
    own.set(member.name, [...(own.get(member.name) ?? []), member]);
  }
  methodsByName.set(declared, own);
  runtime.inheritMethods();
  return runtime;
}

/** A parameter that is a type variable takes whatever its override has there, unless an overload fits exactly. */
function overriddenBy(method: LibraryMember, namesakes: readonly LibraryMember[]): LibraryMember[] {
  const matches = (fits: (other: LibraryMember, parameter: string, place: number) => boolean): LibraryMember[] =>
    namesakes.filter(
      (other) =>
        other.parameters.length === method.parameters.length &&
        method.parameters.every((parameter, place) => fits(other, erasedName(parameter), place)),
    );
  const exact = matches((other, parameter, place) => erasedName(other.parameters[place]!) === parameter);
  if (exact.length > 0) return exact;
  return matches((other, parameter, place) => {
    const theirs = erasedName(other.parameters[place]!);
    const isReference = /^[A-Z]/.test(parameter) || parameter.endsWith("]");
    return theirs === parameter || (isReference && isVariable(other, theirs));
  });
}

function isVariable({ typeParameters, owner }: LibraryMember, name: string): boolean {
  if ([...typeParameters, ...owner.header.typeParameters].some((variable) => variable.name === name)) return true;
  const outer = owner.outerName === undefined ? undefined : resolveName(owner.outerName);
  return outer?.header.typeParameters.some((variable) => variable.name === name) ?? false;
}

function install(member: LibraryMember, overridden: readonly LibraryMember[]): void {
  const { runtime } = member.owner;
  const given = member.implementation;
  const inheritedSlots = overridden.map(({ slot }) => slot);
  member.slot ||= inheritedSlots[0] ?? `${member.name}(${member.parameters.map(qualifiedErasure).join()})`;
  if (member.isAbstract) return;
  if (given) runtime.define(member.slot, given);
  else if (runtime.prototype[member.slot]) {
    member.implementation = runtime.prototype[member.slot]!;
    if (runtime.isInterface) runtime.define(member.slot, member.implementation);
  }
  for (const slot of new Set(inheritedSlots)) {
    if (slot !== member.slot) runtime.define(slot, given ?? forwardTo(member.slot));
  }
}

/** Overloads may differ only in a parameter's package, as those for `java.util.Date` and `java.sql.Date` do. */
function qualifiedErasure(type: TypeNotation): string {
  if (type.kind === "array") return `${qualifiedErasure(type.element)}[]`;
  return type.kind === "named" ? type.name : "Object";
}

function forwardTo(slot: string): (...args: unknown[]) => unknown {
  return function (this: Record<string, (...args: unknown[]) => unknown>, ...args) {
    return this[slot]!(...args);
  };
}
