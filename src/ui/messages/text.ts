import { en } from "./en.ts";
import { language } from "./language.ts";

/** What a catalogue in another language has to provide. */
export type Messages = typeof en;

/** Every word that the page shows. */
export const text: Messages = language === "zh" ? (await import("./zh.ts")).zh : en;
