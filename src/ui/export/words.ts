import { flinkExport as en } from "../messages/en-export.ts";
import { language } from "../messages/language.ts";
import { flinkExport as zh } from "../messages/zh-export.ts";

/** Kept out of `text`, so that they load with the dialog. */
export const words: typeof en = language === "zh" ? zh : en;
