import type * as ast from "../syntax/ast.ts";
import { lastPart } from "./base-symbols.ts";
import { constantOf } from "./expressions.ts";
import type { Scope } from "./scope.ts";
import type { Annotation, AnnotationValue } from "./symbols.ts";
import { resolveType } from "./type-names.ts";

/** Reads annotations lazily, since their values may mention the members that they annotate. */
export function lazyAnnotations(nodes: readonly ast.Annotation[], scope: () => Scope): () => readonly Annotation[] {
  let annotations: Annotation[] | undefined;
  return () => (annotations ??= nodes.map((node) => readAnnotation(node, scope())));
}

function readAnnotation(node: ast.Annotation, scope: Scope): Annotation {
  const imported = scope.imports.unit.imports.find(({ name, onDemand }) => !onDemand && lastPart(name) === node.name);
  return {
    simpleName: lastPart(node.name),
    name: imported?.name ?? node.name,
    values: new Map(node.arguments.map(({ name, value }) => [name, readValue(value, scope)])),
  };
}

function readValue(node: ast.AnnotationValue, scope: Scope): AnnotationValue {
  if (Array.isArray(node)) return node.map((item) => readValue(item, scope));
  if (node.kind === "arrayInitializer") return readValue(node.elements, scope);
  if (node.kind === "annotation") return { kind: "annotation", annotation: readAnnotation(node, scope) };
  if (node.kind === "classLiteral")
    return { kind: "class", type: scope.compilation.silently(() => resolveType(node.type, scope)) };
  return constantOf(node, scope) ?? { kind: "enum", name: "name" in node ? node.name : "" };
}
