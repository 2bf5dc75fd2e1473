// Says why a name cannot be found. It is a mistake only if we know all that could have declared it.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Message } from "../../messages/message.ts";
import type { Span } from "../../messages/span.ts";
import { closestName } from "../../messages/closest-name.ts";
import { isObject } from "./library-symbols.ts";
import { allFields, libraryPartOf, methodNames } from "./members.ts";
import type { Scope } from "./scope.ts";
import type { ClassSymbol } from "./symbols.ts";
import type { Refusal } from "./tree.ts";
import { type Type, typeText, type UnknownType } from "./types.ts";

type Kind = "variable" | "method";

function namesIn(symbol: ClassSymbol, kind: Kind): string[] {
  return kind === "method" ? methodNames(symbol) : allFields(symbol).map(({ name }) => name);
}

function suggestion(name: string, known: string[]): Message | "" {
  const closest = closestName(name, known);
  return closest === undefined || closest === name ? "" : javaCheckMessages.didYouMean(closest);
}

function unsupported(kind: Kind, owner: ClassSymbol, name: string, written: string): Message {
  const className = owner.name.slice(owner.packageName.length + 1);
  // The name is more likely real than misspelt, so `close` must not suggest `clone`, nor `getX` suggest `setX`.
  const start = name.slice(0, 4).toLowerCase();
  const similar = namesIn(owner, kind).filter((each) => start.startsWith(each.slice(0, 4).toLowerCase()));
  return javaCheckMessages.unsupportedMember(kind, className, written, suggestion(name, similar));
}

/** `written` is the name, for a method with the types of its arguments. */
export function missingMember(
  kind: Kind,
  name: string,
  written: string,
  bounds: Type[],
  span: Span,
  scope: Scope,
): Refusal {
  const symbols = bounds.flatMap((bound) => (bound.kind === "class" ? bound.symbol : []));
  const unknown =
    bounds.find((bound) => bound.kind === "unknown") ?? symbols.find((each) => each.missingSupertype)?.missingSupertype;
  if (unknown) return scope.refuseUnknown(span, { kind: "unknown", reason: unknown.reason });
  const known = symbols.flatMap((symbol) => namesIn(symbol, kind));
  const library = symbols.map(libraryPartOf).find(Boolean);
  // Classes of the library have few fields that a subclass could mean.
  if (library && (kind === "method" || symbols.includes(library)))
    return scope.refuse(span, unsupported(kind, library, name, written));
  if (kind === "method" && MONITOR_METHODS.has(name))
    return scope.refuse(span, javaCheckMessages.unsupportedMember(kind, "Object", written, ""));
  const advice = bounds.every(isObject) ? javaCheckMessages.onlyObject() : suggestion(name, known);
  return scope.error(span, javaCheckMessages.cannotFindMember(kind, written, bounds.map(typeText).join("&"), advice));
}

const MONITOR_METHODS = new Set(["wait", "notify", "notifyAll", "finalize"]);

/** The missing class that may declare a simple name, as a supertype or through a static import. */
export function unknownSourceOf(kind: Kind, name: string, scope: Scope): UnknownType | undefined {
  const sources = scope.imports.staticSources(name);
  const fromImport = ({ source, isNamed }: (typeof sources)[number]): UnknownType | undefined => {
    if (source.kind === "unknown") return source;
    // A library's static fields are constants, so any other name is a mistake that has nothing to do with its wildcard.
    if (source.library && !isNamed && kind === "variable" && name !== name.toUpperCase()) return undefined;
    return source.library
      ? { kind: "unknown", reason: unsupported(kind, source, name, name) }
      : source.missingSupertype;
  };
  const inherited = [...scope.entries()].map((entry) =>
    entry.kind === "class" ? entry.symbol.missingSupertype : undefined,
  );
  const named = sources.filter(({ isNamed }) => isNamed);
  const found = [...named.map(fromImport), ...inherited, ...sources.map(fromImport)].find(Boolean);
  return found && { kind: "unknown", reason: found.reason };
}

export function missingName(kind: Kind, name: string, span: Span, scope: Scope, written = name): Refusal {
  const source = unknownSourceOf(kind, name, scope);
  // A missing supertype has been reported where it is named.
  if (source)
    return source.reason && !scope.owner.missingSupertype
      ? scope.refuse(span, source.reason)
      : scope.refuseUnknown(span, source);
  const known: string[] = [];
  let library: ClassSymbol | undefined;
  for (const entry of scope.entries()) {
    if (entry.kind === "local" && kind === "variable") known.push(entry.local.name);
    if (entry.kind !== "class") continue;
    known.push(...namesIn(entry.symbol, kind));
    const part = libraryPartOf(entry.symbol);
    // The library's functions have no fields for their subclasses, but its other classes may.
    if (part && (kind === "method" || !/Function$|^java\.lang\./.test(part.name))) library ??= part;
  }
  const advice = suggestion(name, known);
  if (library && (kind === "method" || !advice)) return scope.refuse(span, unsupported(kind, library, name, written));
  if (kind === "method" && MONITOR_METHODS.has(name))
    return scope.refuse(span, javaCheckMessages.unsupportedMember(kind, "Object", written, ""));
  return scope.error(span, javaCheckMessages.cannotFind(kind, written, advice));
}
