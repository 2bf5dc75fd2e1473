import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";

// One short call can ask for a result that would fill the memory or take minutes, and nothing could stop it.

const MOST_CHARACTERS = 50_000_000;
const MOST_DIGITS = 200_000;

export function checkLength(length: number, method: string): number {
  if (length <= MOST_CHARACTERS) return length;
  throw new CodedError(javaTextMessages.tooLarge(method, javaTextMessages.characterCount(MOST_CHARACTERS)));
}

export function checkDigits(count: number, method: string): number {
  if (count <= MOST_DIGITS) return count;
  throw new CodedError(javaTextMessages.tooLarge(method, javaTextMessages.digitCount(MOST_DIGITS)));
}
