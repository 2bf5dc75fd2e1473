import { JavaArray } from "./array.ts";
import { javaClass, type LibraryClass, type Members } from "./declare.ts";
import { cast, classOf, JavaObject } from "./object.ts";
import { exception, requireNonNull } from "./throwable.ts";

/** Implements `java.lang.Enum`. */
export class JavaEnum extends JavaObject {
  constructor(
    readonly constantName: string,
    readonly position: number,
  ) {
    super();
  }

  compareTo(other: unknown): number {
    return this.position - cast<JavaEnum>(other, "java.lang.Enum").position;
  }

  /** On a JVM this hash differs from run to run. Here it is the same in every subtask. */
  override hashCode(): number {
    return this.position;
  }

  override toString(): string {
    return this.constantName;
  }

  override toPlain(): unknown {
    return this.constantName;
  }
}

/** A constant of one of the library's enums, with what it stands for. */
export class LibraryEnum<V = unknown> extends JavaEnum {
  get value(): V {
    return valuesByEnum.get(classOf(this).library!)![this.position] as V;
  }
}

const valuesByEnum = new Map<LibraryClass, unknown[]>();

export function constantNamed<E extends JavaEnum>(constants: readonly E[], enumName: string, name: string | null): E {
  requireNonNull(name, "Name is null");
  const found = constants.find(({ constantName }) => constantName === name);
  if (!found) throw exception("IllegalArgumentException", `No enum constant ${enumName}.${name}`);
  return found;
}

/**
 * Declares an enum, and returns its constants by name. They are given as names, or as an object from each name to its
 * `value`.
 */
export function javaEnum<const Name extends string, V = Name>(
  header: string,
  given: readonly Name[] | Record<Name, V>,
  members: Members<LibraryEnum<V>> = {},
): Record<Name, LibraryEnum<V>> {
  const entries: [string, unknown][] = Array.isArray(given) ? given.map((name) => [name, name]) : Object.entries(given);
  const Constant = class extends LibraryEnum<V> {};
  const constants = entries.map(([name], position) => new Constant(name, position));
  const declared = javaClass(header, Constant, members);
  const { name: self, simpleName, binaryName } = declared;
  Object.defineProperty(Constant, "name", { value: simpleName });
  valuesByEnum.set(
    declared,
    entries.map(([, value]) => value),
  );
  declared.add({
    ...Object.fromEntries(constants.map((each) => [`static final ${self} ${each.constantName}`, () => each])),
    [`static ${self}[] values()`]: () => new JavaArray([...constants], binaryName),
    [`static ${self} valueOf(String)`]: (name: string | null) => constantNamed(constants, self, name),
  });
  return Object.fromEntries(constants.map((each) => [each.constantName, each])) as Record<Name, LibraryEnum<V>>;
}
