// What a name means at the level of a file, and why a class cannot be found.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import { classesNamed, type LibraryClass } from "../runtime/declare.ts";
import type * as ast from "../syntax/ast.ts";
import { lastPart } from "./base-symbols.ts";
import type { Compilation } from "./compilation.ts";
import { librarySymbol, symbolOfLibraryClass, unsupportedType } from "./library-symbols.ts";
import type { ClassSymbol } from "./symbols.ts";
import type { UnknownType } from "./types.ts";

export type FoundClass = ClassSymbol | UnknownType;

/** Matches the packages of published libraries. Asking the user to paste a class from one of these would be no help. */
const PUBLISHED =
  /^(javax?|jakarta|jdk|sun|scala|lombok|akka|redis|okhttp3|oracle|kafka|junit|cn\.hutool|ru\.yandex|net\.sf|ch\.qos|io\.(netty|lettuce|debezium|vertx|confluent|prometheus|delta|pravega|micrometer)|com\.(google|alibaba|fasterxml|esotericsoftware|mysql|ververica|amazonaws|sun|typesafe|twitter|zaxxer|clickhouse|mongodb|datastax|rabbitmq|codahale|github\.benmanes|starrocks)|software\.amazon|org\.(apache|slf4j|junit|joda|json|elasticsearch|springframework|codehaus|influxdb|postgresql|roaringbitmap|rocksdb|yaml|jetbrains|bson|redisson|assertj|mockito|hamcrest))\./;
/** Flink's own examples and courses are in its packages too. */
const TEACHING = /\.(examples?|training|walkthrough|playgrounds?|quickstart|demos?|tutorials?)\./;
/** These classes need no import, so only their names show that they are not the user's. */
const JAVA_LANG =
  /^(Runtime|Process(Builder|Handle)?|ClassLoader|Package|Module|Thread(Group|Local)?|InheritableThreadLocal|StackTraceElement|StackWalker|SecurityManager|StrictMath|Readable|(ReflectiveOperation|NoSuchField|NoSuchMethod|IllegalAccess|Instantiation|Security|IllegalMonitorState)Exception|(Linkage|NoClassDefFound|NoSuchMethod|VirtualMachine|Internal)Error)$/;

/**
 * The preferred packages for a name that several classes have and no import decides. The first match is what a job
 * would mean.
 */
const LIKELIEST = [
  /^java\.util\.function\./,
  /^org\.apache\.flink\.(api\.common\.(eventtime|typeinfo|state)|streaming\.api\.windowing|util)\./,
  /^org\.apache\.flink\.(?!table|shaded)/,
  /^java\.(lang|util|time)\.[A-Z]/,
  /^java\./,
  /^org\.(slf4j|apache\.flink|apache\.commons\.lang3)\./,
];

/** The library has classes of these names, but one that is not imported is more likely the user's own. */
const EVERYDAY_NAMES =
  /^(Accumulator|Encoder|Expression|Feature|Field|Format|Header|Level|Log|Meter|Method|Metric|Module|Order|Pair|Parsed|Session|Sink|Source|State|Triple|Type)$/;

/** The class of the library that a simple name means if nothing imports it. */
export function likeliestClass(simpleName: string): LibraryClass | undefined {
  const rank = ({ name }: LibraryClass): number => [...LIKELIEST, /./].findIndex((pattern) => pattern.test(name));
  const topLevel = classesNamed(simpleName).filter(
    ({ header, outerName }) => !outerName && !header.modifiers.includes("private"),
  );

  return topLevel.sort((a, b) => rank(a) - rank(b))[0];
}

export class Imports {
  /** The classes that were found though nothing imports them. */
  readonly guessed: ClassSymbol[] = [];
  private readonly known = new Map<string, FoundClass | undefined>();

  constructor(
    readonly compilation: Compilation,
    readonly unit: ast.CompilationUnit,
    readonly file: number,
    readonly linesBefore: number,
  ) {}

  /** Finds a class by its simple name. A class that is imported but missing has an unknown type. */
  findClass(simpleName: string): FoundClass | undefined {
    if (!this.known.has(simpleName)) this.known.set(simpleName, this.search(simpleName));
    return this.known.get(simpleName);
  }

  private search(simpleName: string): FoundClass | undefined {
    const { imports, packageName, types } = this.unit;
    if (types.some(({ name }) => name === simpleName)) {
      const own = this.compilation.classesIn(this.file).find((symbol) => {
        return symbol.simpleName === simpleName && symbol.packageName === packageName;
      })!;
      this.compilation.needed.add(own);
      return own;
    }
    for (const { name, isStatic, onDemand } of imports) {
      if (onDemand || lastPart(name) !== simpleName) continue;
      const found = this.qualifiedClass(name);
      if (!isStatic || found.kind !== "unknown") return found;
    }
    const sibling = this.compilation.findSource(simpleName, packageName, this.file);
    if (sibling) return sibling;
    for (const { name, onDemand } of imports) {
      const found = onDemand ? this.exactClass(`${name}.${simpleName}`) : undefined;
      if (found) return found;
    }
    const implicit = librarySymbol(`java.lang.${simpleName}`);
    const guessed = implicit ? undefined : this.guess(simpleName);
    if (guessed) this.guessed.push(guessed);
    return implicit ?? guessed;
  }

  /** People paste code without its imports. In a complete file, a strange name is more likely a class of their own. */
  private guess(simpleName: string): ClassSymbol | undefined {
    const own = this.compilation.findSource(simpleName, undefined, this.file);
    if (own) return own;
    const declared = likeliestClass(simpleName);
    if (!declared || EVERYDAY_NAMES.test(simpleName)) return undefined;
    const isComplete = this.unit.packageName !== "" && this.unit.imports.length > 0;
    const isCommon = /^(java|org\.apache\.flink)\./.test(declared.name);
    return isCommon || !isComplete ? symbolOfLibraryClass(declared) : undefined;
  }

  classInPackage(packageName: string, simpleName: string): ClassSymbol | undefined {
    const own = this.compilation.findSource(simpleName, packageName, this.file);
    return own ?? librarySymbol(`${packageName}.${simpleName}`);
  }

  private exactClass(name: string, isLenient = false): ClassSymbol | undefined {
    const [first, ...rest] = name.split(".");
    let packageName = first!;
    let found = this.compilation.findSource(packageName, "", this.file) as ClassSymbol | undefined;
    for (const part of rest) {
      if (found) {
        found = found.memberClass(part);
        if (!found) return undefined;
        continue;
      }
      found = this.classInPackage(packageName, part);
      if (isLenient && /^[A-Z]/.test(part)) found ??= this.compilation.findSource(part, undefined, this.file);
      packageName += `.${part}`;
    }
    return found;
  }

  qualifiedClass(name: string): FoundClass {
    return (
      this.exactClass(name) ?? (this.isPublished(name) ? undefined : this.exactClass(name, true)) ?? this.missing(name)
    );
  }

  private isPublished(name: string): boolean {
    if (!PUBLISHED.test(name) || TEACHING.test(name)) return false;
    const ownRoot = this.unit.packageName.split(".").slice(0, 4).join(".");
    return !PUBLISHED.test(ownRoot) || TEACHING.test(`${this.unit.packageName}.`) || !name.startsWith(`${ownRoot}.`);
  }

  /** The type of a class that was not found under this simple or qualified name. */
  missing(name: string): UnknownType {
    if (this.isPublished(name)) return unsupportedType(name);
    if (JAVA_LANG.test(name)) return unsupportedType(`java.lang.${name}`);
    const wildcards = this.unit.imports.filter((each) => each.onDemand && !each.isStatic).map((each) => each.name);
    const packages = name.includes(".") ? [] : wildcards.filter((each) => this.isPublished(`${each}.`));
    const topLevel = name.split(".").find((part) => /^[A-Z]/.test(part)) ?? lastPart(name);
    return { kind: "unknown", name, reason: javaCheckMessages.missingClass(topLevel, packages) };
  }

  /** The classes from which a static member of this name may be imported, with single-member imports first. */
  staticSources(member: string): { source: FoundClass; isNamed: boolean }[] {
    const imports = this.unit.imports.filter(({ isStatic }) => isStatic);
    const named = imports.filter(({ name, onDemand }) => !onDemand && lastPart(name) === member);
    return [...named, ...imports.filter(({ onDemand }) => onDemand)].map(({ name, onDemand }) => ({
      source: this.qualifiedClass(onDemand ? name : name.slice(0, -member.length - 1)),
      isNamed: !onDemand,
    }));
  }
}
