import type { Option, StatementSyntax } from "../../sql/syntax/ast.ts";
import { type Token, tokenize } from "../../sql/syntax/tokens.ts";
import { insertion, type Replacement } from "../replacements.ts";
import type { ScriptText } from "./script-text.ts";

/** The `SET` of a key that applies to a statement. */
export function optionAt(script: ScriptText, statement: StatementSyntax, key: string): Option | undefined {
  const latest = script
    .before(statement)
    .findLast((each) =>
      each.kind === "set" ? each.option?.key === key : each.kind === "reset" && (each.key ?? key) === key,
    );
  return latest?.kind === "set" ? latest.option : undefined;
}

/** Changes the options that are set already. The others are set right before the statement, so earlier queries stay as they are. */
export function setOptions(
  script: ScriptText,
  statement: StatementSyntax,
  values: Readonly<Record<string, string>>,
): Replacement[] {
  const replacements: Replacement[] = [];
  const position = startWithComments(script, statement);
  let added = "";
  for (const [key, value] of Object.entries(values)) {
    const option = optionAt(script, statement, key);
    if (option) replacements.push(setValue(script, option, value));
    else added += `SET '${key}' = '${value}';${script.breakBefore(position) ?? " "}`;
  }
  return added ? [...replacements, insertion(position, added)] : replacements;
}

/** The SQL client also takes a value without quotes, if it has no spaces. */
export function setValue(script: ScriptText, { valueSpan }: Option, value: string): Replacement {
  return { ...valueSpan, text: script.textOf(valueSpan).startsWith("'") ? `'${value}'` : value.replace(" ", "") };
}

/** Where a statement starts, with any `EXECUTE`, and with the comment lines right above it, which are about it. */
function startWithComments(script: ScriptText, statement: StatementSyntax): number {
  const previous = script.before(statement).at(-1)?.span.end ?? 0;
  const tokens = tokenize(script.code).filter(({ start }) => start >= previous);
  let first = tokens.findIndex(({ kind, word }) => kind !== "comment" && word !== ";");
  const isAbove = (comment: Token | undefined, { line }: Token): boolean =>
    comment?.kind === "comment" &&
    script.breakBefore(comment.start) !== undefined &&
    comment.line + comment.text.trimEnd().split("\n").length >= line;
  while (isAbove(tokens[first - 1], tokens[first]!)) first--;
  return tokens[first]!.start;
}
