// The one form in which the library's classes are declared. Importing a file declares its classes.
//
//     javaClass("class java.util.ArrayList<E> implements List<E>", ArrayList, {
//       "ArrayList(int capacity)"(capacity: number) { return new this([]); },
//       "boolean add(E)": "add",
//       "void trimToSize()"(): void { … },
//       "static <T> List<T> of(T...)": (items: JavaArray) => …,
//       "static final int MAX_SIZE": () => 2147483639,
//     });
//
// Headers and members are Java's own signatures. Everything is public unless it says otherwise. A nested class is
// static unless its header says `inner`. Simple names resolve as `resolveName` says.
//
// - A constructor is a factory. Its `this` is the class to make, which may be a subclass of the user's.
// - A method is a function, or the name of one that the TypeScript class has. An `abstract` method gives the name under
//   which its implementations are found. That property is the method's **slot**, and overrides share it.
// - A static field is a function that is called once. A field of an instance is the name of its property.
// - Without a TypeScript class, instances are those of the superclass under a new name. A string or a boolean is its
//   own `this`.
import type { Constructor, Implementation, JavaClass } from "./java-class.ts";
import { type ClassHeader, parseHeader, parseSignature, type Signature } from "./signature.ts";

export type Members<This = unknown> = Record<string, string | Implementation> & ThisType<This>;

export interface LibraryMember extends Signature {
  owner: LibraryClass;
  isStatic: boolean;
  isAbstract: boolean;
  /** The property that holds a method or field of an instance. Linking assigns it. */
  slot: string;
  /**
   * The code of a constructor or static method. For a static field it gives the value. An instance method may have
   * none.
   */
  implementation?: Implementation;
}

export class LibraryClass {
  readonly header: ClassHeader;
  readonly name: string;
  readonly packageName: string;
  readonly simpleName: string;
  /** The name of the enclosing class. */
  readonly outerName: string | undefined;
  readonly members: LibraryMember[] = [];
  /** The runtime class, which linking creates. */
  runtime!: JavaClass;

  constructor(
    header: string,
    readonly instances: Constructor | undefined,
  ) {
    this.header = parseHeader(header);
    this.name = this.header.name;
    this.packageName = /^(.*?)\.[A-Z]/.exec(this.name)![1]!;
    const lastDot = this.name.lastIndexOf(".");
    this.simpleName = this.name.slice(lastDot + 1);
    this.outerName = lastDot > this.packageName.length ? this.name.slice(0, lastDot) : undefined;
  }

  /** The name that `Class.getName` returns. */
  get binaryName(): string {
    return `${this.packageName}.${this.name.slice(this.packageName.length + 1).replaceAll(".", "$")}`;
  }

  add(members: Members): void {
    for (const [text, given] of Object.entries(members)) {
      const signature = parseSignature(text);
      const isStatic = signature.modifiers.includes("static");
      const isAbstract = signature.modifiers.includes("abstract");
      const member: LibraryMember = Object.assign(signature, { owner: this, isStatic, isAbstract, slot: "" });
      if (typeof given === "string") member.slot = given;
      else member.implementation = signature.kind === "field" ? once(given) : given;
      this.members.push(member);
    }
  }

  /** Adds other qualified names that the class has or had, as when Flink moved it. Its nested classes move with it. */
  alsoKnownAs(...names: string[]): this {
    for (const name of names) classAliases.set(name, this.name);
    return this;
  }
}

function once(make: Implementation): Implementation {
  let made: { value: unknown } | undefined;
  return () => (made ??= { value: make() }).value;
}

const classes = new Map<string, LibraryClass>();
const bySimpleName = new Map<string, LibraryClass[]>();
const classAliases = new Map<string, string>();
const shadedPrefixes: RegExp[] = [];

/** Members that wait for linking, since their class may be declared later. */
export const additions: [className: string, members: Members][] = [];

export function javaClass<C extends Constructor>(
  header: string,
  instances: C,
  members: Members<InstanceType<C> & C>,
): LibraryClass;
export function javaClass<T = unknown>(header: string, members?: Members<T & (new () => T)>): LibraryClass;
export function javaClass(header: string, second?: Constructor | Members, third?: Members): LibraryClass {
  const [instances, members] = typeof second === "function" ? [second, third] : [undefined, second];
  const declared = new LibraryClass(header, instances);
  if (classes.has(declared.name)) throw new SyntaxError(`${declared.name} is declared twice.`);
  declared.add(members ?? {});
  classes.set(declared.name, declared);
  bySimpleName.set(declared.simpleName, [...classesNamed(declared.simpleName), declared]);
  return declared;
}

/** Adds to a class that another file declares. */
export function addMembers<T = unknown>(className: string, members: Members<T>): void {
  additions.push([className, members]);
}

/** Lets classes also be found after a package prefix that shading has added. */
export function shadedUnder(prefix: RegExp): void {
  shadedPrefixes.push(prefix);
}

export function libraryClasses(): Iterable<LibraryClass> {
  return classes.values();
}

export function classesNamed(simpleName: string): readonly LibraryClass[] {
  return bySimpleName.get(simpleName) ?? [];
}

/** Finds a class by a qualified name with dots throughout, or by one of its aliases. */
export function findLibraryClass(name: string): LibraryClass | undefined {
  const found = classes.get(classAliases.get(name) ?? name);
  if (found) return found;
  const prefix = shadedPrefixes.find((each) => each.test(name));
  if (prefix) return findLibraryClass(name.replace(prefix, ""));
  const [, outerName, nested] = /^(.*\.[A-Z][^.]*)(\.[^.]+)$/.exec(name) ?? [];
  const outer = outerName ? findLibraryClass(outerName) : undefined;
  return outer && classes.get(outer.name + nested!);
}

/**
 * The class that a name in a signature means. A simple one is looked for inside the class and those around it, and then
 * in the whole library, where the nearest package wins, and then `java.lang` and `java.util`.
 */
export function resolveName(name: string, from?: LibraryClass): LibraryClass | undefined {
  if (/^[a-z]/.test(name)) return findLibraryClass(name);
  const [first, ...nested] = name.split(".") as [string, ...string[]];
  const candidates = classesNamed(first);
  const found = candidates.length > 1 ? nearest(candidates, from) : candidates[0];
  return found && nested.length > 0 ? classes.get([found.name, ...nested].join(".")) : found;
}

function nearest(candidates: readonly LibraryClass[], from: LibraryClass | undefined): LibraryClass {
  const closeness = ({ outerName, packageName }: LibraryClass): number => {
    if (outerName) return `${from?.name}.`.startsWith(`${outerName}.`) ? 1000 + outerName.length : -1;
    if (packageName === from?.packageName) return 100;
    const own = from?.packageName.split(".") ?? [];
    const shared = packageName.split(".").findIndex((part, place) => part !== own[place]);
    // Nearly everything starts with `java` or `org.apache`, which says little.
    if (shared > 2 || shared < 0) return 10 + (shared < 0 ? packageName.split(".").length : shared);
    return { "java.lang": 3, "java.util": 2 }[packageName] ?? Number(packageName.startsWith("java."));
  };
  return candidates.reduce((best, each) => (closeness(each) > closeness(best) ? each : best));
}

/** A class that the library is known to have, by its qualified or simple name. */
export function runtimeClass(name: string): JavaClass {
  const found = classes.get(name) ?? resolveName(name);
  if (!found?.runtime) throw new SyntaxError(`The library has no class ${name}, or is not linked yet.`);
  return found.runtime;
}
