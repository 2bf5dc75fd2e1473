import type { Span } from "../../../messages/span.ts";
import type { Member, MethodDeclaration, Statement, TypeNode, TypeParameter } from "../ast.ts";
import { convertClass } from "../convert/declarations.ts";
import { diagnose } from "../diagnose.ts";
import { parseTokens } from "../parser.ts";
import { tokenize } from "../tokens.ts";

/** Generated code is written as text, and all of it is placed at the annotation that asked for it. */
export function membersFrom(source: string, className: string, span: Span): Member[] {
  const tokens = tokenize(`class ${className} { ${source} }`).map((token) => ({ ...token, ...span }));
  const [declaration] = parseTokens(tokens) ?? [];
  // An annotation's argument can ask for a name that is not a valid identifier.
  if (!declaration) throw diagnose(tokens);
  return convertClass(declaration).members;
}

export function statementsFrom(source: string, span: Span): Statement[] {
  return (membersFrom(`void m() { ${source} }`, "A", span)[0] as MethodDeclaration).body!.statements;
}

export function typeText(type: TypeNode): string {
  switch (type.kind) {
    case "primitiveType":
      return type.name;
    case "arrayType":
      return `${typeText(type.element)}[]`;
    case "wildcardType":
      return type.extends
        ? `? extends ${typeText(type.extends)}`
        : type.super
          ? `? super ${typeText(type.super)}`
          : "?";
    case "classType": {
      const name = type.qualifier ? `${typeText(type.qualifier)}.${type.name}` : type.name;
      return name + angled(type.typeArguments?.map(typeText) ?? []);
    }
  }
}

function angled(parts: readonly string[]): string {
  return parts.length > 0 ? `<${parts.join(", ")}>` : "";
}

/** Writes type parameters, as in `<K extends Comparable<K>, V>`. */
export function typeParametersText(parameters: readonly TypeParameter[]): string {
  return angled(
    parameters.map(({ name, bounds }) => (bounds[0] ? `${name} extends ${bounds.map(typeText).join(" & ")}` : name)),
  );
}

/** Writes type arguments, as in `<K, V>`. */
export function typeArgumentsText(parameters: readonly TypeParameter[]): string {
  return angled(parameters.map(({ name }) => name));
}

export function capitalized(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function nullCheck({ name, type }: { name: string; type: TypeNode }): string {
  if (type.kind === "primitiveType") return "";
  return `if (${name} == null) throw new java.lang.NullPointerException("${name} is marked non-null but is null");`;
}
