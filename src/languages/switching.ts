import type { CodeFile, LanguageId, Program } from "../workspace/workspace.ts";
import { languageOfFile, LANGUAGES, mainFileName } from "./languages.ts";

/** The file that was written in a language before the workspace was switched to another. */
export function keptFile({ otherCode }: Program, language: LanguageId): CodeFile | undefined {
  return otherCode.find(({ name }) => languageOfFile(name) === language);
}

/**
 * Switches a program to another language. Its main file is the one that was kept from that language, or else a new one
 * with this code.
 */
export function switched(program: Program, language: LanguageId, newCode: string, keepsMain: boolean): Program {
  const main = keptFile(program, language) ?? { name: mainFileName(language, newCode), text: newCode };
  const others = program.otherCode.filter((file) => file !== main);
  const otherCode = keepsMain ? [{ name: nameToKeep(program), text: program.code }, ...others] : others;
  return { language, code: main.text, codeName: main.name, otherCode };
}

/** A kept file is found again by its ending, which a main file that was named by hand may lack. */
function nameToKeep({ language, codeName, otherCode }: Program): string {
  const ending = LANGUAGES[language].mainFile.replace(/^\w+/, "");
  let name = codeName;
  while (languageOfFile(name) !== language || otherCode.some((file) => file.name === name)) name += ending;
  return name;
}
