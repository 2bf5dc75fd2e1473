import { codeFiles as en, javaOutput } from "./en-code-files.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with the first program that has Java or several files. */
export const codeFileWords: typeof en = chinese?.codeFiles ?? en;
export const javaOutputWords: typeof javaOutput = chinese?.javaOutput ?? javaOutput;
