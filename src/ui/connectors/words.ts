import { connecting as en } from "../messages/en-connectors.ts";
import { language } from "../messages/language.ts";
import { connecting as zh } from "../messages/zh-connectors.ts";

/** Kept out of `text`, so that they load with the dialog. */
export const words: typeof en = language === "zh" ? zh : en;
