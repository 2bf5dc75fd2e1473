import type { Language } from "../../lessons/lesson.ts";
import { readNote, writeNote } from "../saving/notes.ts";

const wishes = [
  new URLSearchParams(location.search).get("lang"),
  readNote("localStorage", "language"),
  ...navigator.languages,
];

/** That of the address, else the one that was chosen here, else the browser's. It holds for as long as the page does. */
export const language = (wishes.map((wish) => wish?.match(/^(en|zh)\b/)?.[0]).find(Boolean) ?? "en") as Language;

/** Loads the page again, which comes back to the same work. */
export function switchLanguage(): void {
  const other = language === "en" ? "zh" : "en";
  const address = new URL(location.href);
  writeNote("localStorage", "language", other);
  if (readNote("localStorage", "language") === other) address.searchParams.delete("lang");
  else address.searchParams.set("lang", other);
  history.replaceState(null, "", address);
  location.reload();
}
