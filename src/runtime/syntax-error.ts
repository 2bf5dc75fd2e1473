import { PlanError } from "../engine/plan.ts";
import { scriptMessages } from "../messages/en/script.ts";
import type { Message } from "../messages/message.ts";

/** The error that Sucrase throws. It has no code, and its message ends with the line and column. */
export type ParseError = Error & { loc?: { line: number } };

export function syntaxError({ message, loc }: ParseError, linesBefore = 0): PlanError {
  return new PlanError(
    scriptMessages.syntaxError(problemOf(message.replace(/ \(\d+:\d+\)$/, ""))),
    loc && linesBefore + loc.line,
  );
}

/** Gives a code to Sucrase's messages. Other messages come from the JavaScript engine, and stay as they are. */
function problemOf(text: string): Message | string {
  const [, token] = /^Unexpected token, expected (.+)$/s.exec(text) ?? [];
  if (token !== undefined) return scriptMessages.expectedToken(token);
  const [, character] = /^Unexpected character (.+)$/s.exec(text) ?? [];
  if (character !== undefined) return scriptMessages.unexpectedCharacter(character);
  const fixed = [
    scriptMessages.unexpectedToken(),
    scriptMessages.unexpectedEnd(),
    scriptMessages.unterminatedString(),
    scriptMessages.unterminatedTemplate(),
    scriptMessages.unterminatedComment(),
    scriptMessages.unterminatedRegExp(),
  ];
  return fixed.find((problem) => problem.text === text) ?? text;
}
