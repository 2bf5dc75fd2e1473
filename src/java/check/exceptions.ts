import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import { coreType } from "./library-symbols.ts";
import { isErasedSubtype } from "./relations.ts";
import type { Scope } from "./scope.ts";
import { type Type, typeText } from "./types.ts";

/** Reports a checked exception that nothing catches or declares. */
export function checkThrown(type: Type, span: Span, scope: Scope): void {
  if (type.kind !== "class" || type.symbol.missingSupertype) return;
  const isAmong = (types: readonly Type[]): boolean => types.some((each) => isErasedSubtype(type, each));
  if (isAmong([coreType("java.lang.RuntimeException"), coreType("java.lang.Error")])) return;
  for (const entry of scope.entries()) {
    if (entry.kind === "catches" && isAmong(entry.types)) return;
    if (entry.kind !== "body") continue;
    if (entry.thrown && !isAmong(entry.thrown))
      scope.report(span, javaCheckMessages.unreportedException(typeText(type)));
    return;
  }
}
