import type { Language } from "../../lessons/lesson.ts";
import { sharedStorage } from "../platform/web-storage.ts";

// Tests of the page's logic run where there is no location and no navigator.
const wishes = [
  new URLSearchParams(globalThis.location?.search).get("lang"),
  sharedStorage.get("language"),
  ...(globalThis.navigator?.languages ?? []),
];

/** That of the address, else the one that was chosen here, else the browser's. It holds for as long as the page does. */
export const language = (wishes.map((wish) => wish?.match(/^(en|zh)\b/)?.[0]).find(Boolean) ?? "en") as Language;

/** Loads the page again, which comes back to the same work. */
export function switchLanguage(): void {
  const other = language === "en" ? "zh" : "en";
  const address = new URL(location.href);
  sharedStorage.set("language", other);
  if (sharedStorage.get("language") === other) address.searchParams.delete("lang");
  else address.searchParams.set("lang", other);
  history.replaceState(history.state, "", address);
  location.reload();
}
