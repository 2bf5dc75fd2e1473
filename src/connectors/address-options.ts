// This file reads the options after the question mark in an address. An ignored option could leave a connection
// unencrypted.
import { readFileSync } from "node:fs";
import { addressMessages } from "../messages/en/addresses.ts";
import { CodedError } from "../messages/message.ts";
import type { Address } from "./connections.ts";

/** Drivers spell one option as `ssl-mode`, `sslMode` and `sslmode`. */
const letters = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

/** Gives the options by the names in `known`, and refuses any other. */
export function optionsOf<Name extends string>(
  { parameters }: Address,
  known: readonly Name[],
): Partial<Record<Name, string>> {
  const options: Partial<Record<Name, string>> = {};
  for (const [given, value] of parameters) {
    const name = known.find((each) => letters(each) === letters(given));
    if (name === undefined)
      throw new CodedError(
        known.length > 0 ? addressMessages.unknownOption(given, known) : addressMessages.noOptions(given),
      );
    if (name in options) throw new CodedError(addressMessages.repeatedOption(name));
    options[name] = value;
  }
  return options;
}

/** The one of `choices` that an option names, ignoring case. */
export function choiceOf<Choice extends string>(
  name: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  if (value === undefined) return undefined;
  const choice = choices.find((each) => letters(each) === letters(value));
  if (choice === undefined) throw new CodedError(addressMessages.notAChoice(name, choices));
  return choice;
}

/** The text of the file that `ssl-ca` names. */
export function authorityIn(path: string | undefined, isEncrypted: boolean): string | undefined {
  if (path === undefined) return undefined;
  if (!isEncrypted) throw new CodedError(addressMessages.authorityWithoutTls());
  let text: string;
  try {
    text = readFileSync(path, "utf8");
  } catch (cause) {
    throw new CodedError(addressMessages.unreadAuthority((cause as NodeJS.ErrnoException).code!), { cause });
  }
  if (!text.includes("CERTIFICATE-----")) throw new CodedError(addressMessages.notAnAuthority());
  return text;
}
