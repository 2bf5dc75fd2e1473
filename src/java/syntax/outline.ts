import { remembered } from "../../formats/remembered.ts";
import { MOST_CHARACTERS } from "./limits.ts";
import { isContextualKeyword } from "./parser-words.ts";
import { closerOf, type Token, tokenize } from "./tokens.ts";

/** What one compilation unit declares, as far as its tokens show. */
export interface Outline {
  packageName: string;
  /** The top-level classes. */
  classes: string[];
  hasMain: boolean;
}

/** One of the files that a text was pasted together from. */
export interface UnitTokens extends Outline {
  tokens: Token[];
  /** The first public class. */
  publicClass?: string;
  /** The class that is made up for methods and statements which stand outside any. */
  implicitClass: string;
}

const MOST_KEPT = 4096;
const CLASS_KEYWORDS = new Set(["class", "interface", "enum", "@interface"]);

/** Outlines any text, without needing the parser. */
export const outlineJava: (text: string) => Outline[] = remembered(
  (text: string) =>
    splitUnits(tokenize(text.slice(0, MOST_CHARACTERS))).map(({ packageName, classes, hasMain }) => ({
      packageName,
      classes,
      hasMain,
    })),
  MOST_KEPT,
);

/** A much quicker test than an outline, for a big folder. It may be true of a class in a comment. */
export function mayDeclare(text: string, simpleName: string): boolean {
  return text.includes(simpleName) && declaredNames(text).has(simpleName);
}

const declaredNames = remembered(
  (text: string) =>
    new Set(Array.from(text.matchAll(/\b(?:class|interface|enum|record)\s+(?=([^\s{<(/]+))/g), ([, name]) => name)),
  MOST_KEPT,
);

/** A new unit starts at a `package`, and at an `import` that follows a class. */
export function splitUnits(tokens: readonly Token[]): UnitTokens[] {
  const units: UnitTokens[] = [];
  let [start, packageName, isPublic, hasStatements, hasMethods] = [0, "", false, false, false];
  let classes: string[] = [];
  let publicClass: string | undefined;

  function endUnit(end: number): void {
    const own = tokens.slice(start, end);
    const implicitClass = own.some(({ text }) => text === "Main") ? "Main$" : "Main";
    if (hasStatements || hasMethods) classes.unshift(implicitClass);
    const hasMain = hasStatements || own.some(({ text }, place) => text === "main" && own[place - 1]?.text === "void");
    units.push({ tokens: own, packageName, classes, hasMain, publicClass, implicitClass });
    [start, classes, publicClass, hasStatements, hasMethods] = [end, [], undefined, false, false];
  }

  function placeOf(symbol: string, from: number): number {
    let place = from;
    while (place < tokens.length && tokens[place]!.text !== symbol) {
      place = (tokens[place]!.text === "(" ? closerOf(tokens, place) : place) + 1;
    }
    return place;
  }

  for (let place = 0; place < tokens.length; place++) {
    const { text } = tokens[place]!;
    const previous = tokens[place - 1]?.text;
    if (text === "package" || text === "import") {
      if (classes.length > 0 || (text === "package" && (hasStatements || hasMethods))) endUnit(place);
      const end = placeOf(";", place);
      if (text === "package") packageName = tokens.slice(place + 1, end).reduce((name, part) => name + part.text, "");
      place = end;
    } else if (
      (CLASS_KEYWORDS.has(text) && previous !== ".") ||
      (text === "record" && isContextualKeyword(tokens, place))
    ) {
      const name = tokens[place + 1];
      if (name?.kind === "identifier") classes.push(name.text);
      if (isPublic) publicClass ??= classes.at(-1);
      isPublic = false;
      place = closerOf(tokens, placeOf("{", place));
    } else if (text === "public") isPublic = true;
    else if (text === ";") hasStatements ||= previous !== undefined && previous !== "}" && previous !== ";";
    else if (text === "(") {
      hasStatements ||= /^(?:if|for|while|switch)$/.test(previous ?? "");
      place = closerOf(tokens, place);
    } else if (text === "{") {
      [hasMethods, isPublic] = [true, false];
      place = closerOf(tokens, place);
    } else hasStatements ||= text === "try";
  }
  endUnit(tokens.length);
  return units;
}
