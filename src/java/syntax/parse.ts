import { remembered } from "../../formats/remembered.ts";
import { javaSyntaxMessages } from "../../messages/en/java-syntax.ts";
import type { CompilationUnit } from "./ast.ts";
import { convertUnit } from "./convert/unit.ts";
import { diagnose, htmlEntity } from "./diagnose.ts";
import { MOST_CHARACTERS, MOST_OPEN_BRACKETS } from "./limits.ts";
import { expandLombok, mayUseLombok } from "./lombok/expand.ts";
import { splitUnits, type UnitTokens } from "./outline.ts";
import { parseTokens } from "./parser.ts";
import { JavaSyntaxError } from "./syntax-error.ts";
import { CLOSERS, isCloser, type Token, tokenize } from "./tokens.ts";

const MOST_KEPT = 128;

/** The units of a file: one, unless several files were pasted together. Throws at the first mistake. */
export const parseJava: (text: string) => CompilationUnit[] = remembered((text: string) => {
  if (text.length > MOST_CHARACTERS) {
    throw new JavaSyntaxError(javaSyntaxMessages.tooLong(MOST_CHARACTERS), { start: 0, end: 1, line: 1, column: 1 });
  }
  const tokens = tokenize(text);
  checkNesting(tokens);
  return splitUnits(tokens).map(parseUnit);
}, MOST_KEPT);

function parseUnit(unit: UnitTokens): CompilationUnit {
  try {
    const nodes = parseTokens(unit.tokens);
    if (!nodes) throw diagnose(unit.tokens);
    const tree = convertUnit(nodes, unit);
    if (mayUseLombok(unit.tokens)) expandLombok(tree);
    return tree;
  } catch (error) {
    throw (error instanceof JavaSyntaxError && htmlEntity(unit.tokens, error.span.line)) || error;
  }
}

function checkNesting(tokens: readonly Token[]): void {
  let depth = 0;
  for (const token of tokens) {
    if (isCloser(token)) depth = Math.max(depth - 1, 0);
    else if (CLOSERS.has(token.text) && ++depth > MOST_OPEN_BRACKETS) {
      throw new JavaSyntaxError(javaSyntaxMessages.tooDeep(MOST_OPEN_BRACKETS), token);
    }
  }
}
