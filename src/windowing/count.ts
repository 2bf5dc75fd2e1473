import { type Quantity, quantityMessages } from "../messages/en/quantities.ts";
import { windowMessages } from "../messages/en/windows.ts";
import { CodedError } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";

export function checkCount(count: number, least: number, what: Quantity): number {
  if (Number.isSafeInteger(count) && count >= least) return count;
  throw new CodedError(windowMessages.notACount(quantityMessages[what](), least, quote(count)));
}
