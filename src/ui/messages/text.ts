import { en } from "./en.ts";

/** What a catalogue in another language has to provide. */
export type Messages = typeof en;

/** Every word that the page shows, apart from the pipeline's own errors. */
export const text: Messages = en;
