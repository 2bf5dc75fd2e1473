import * as en from "./en-data.ts";
import { chinese } from "./text.ts";

// Kept out of `text`, so that the English loads with the dialogs.

export const dataWords: typeof en.data = chinese?.data ?? en.data;
export const generatorWords: typeof en.generator = chinese?.generator ?? en.generator;
