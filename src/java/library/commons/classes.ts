import { javaClass, type Members } from "../../runtime/declare.ts";

export const LANG_3 = "org.apache.commons.lang3";
export const LANG_2 = "org.apache.commons.lang";

export type Text = string | null;

/** Declares static members from signatures that leave out `static`. */
export function statics(members: Members): Members {
  return Object.fromEntries(Object.entries(members).map(([signature, each]) => [`static ${signature}`, each]));
}

/** A class of static methods that both versions have, and what is different in version 2. */
export function helperClass(name: string, members: Members, older: Members = {}): void {
  javaClass(`class ${LANG_3}.${name}`, statics(members));
  javaClass(`class ${LANG_2}.${name}`, statics({ ...members, ...older }));
}

/** Gives null for a null text. */
export function nullSafe<Rest extends unknown[], Result>(
  change: (text: string, ...rest: Rest) => Result,
): (text: Text, ...rest: Rest) => Result | null {
  return (text, ...rest) => (text === null ? null : change(text, ...rest));
}
