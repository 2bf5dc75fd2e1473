/** Whether a code point belongs. */
export type CharacterTest = (code: number) => boolean;

/** The source is in JavaScript's dialect. Answers for ASCII are worked out once. */
export function characterClass(source: string): CharacterTest {
  const pattern = new RegExp(source, "u");
  const test: CharacterTest = (code) => pattern.test(String.fromCodePoint(code));
  const ascii = Array.from({ length: 128 }, (_, code) => test(code));
  return (code) => (code < 128 ? ascii[code]! : test(code));
}

/** What `\d` and its kin stand for in Java. A capital letter stands for all the others. */
export const SHORTHANDS: Record<string, string> = {
  d: "[0-9]",
  w: String.raw`\w`,
  s: String.raw`[ \t-\r]`,
  h: String.raw`[\t\u180e\p{Zs}]`,
  v: String.raw`[\n-\r\x85\u2028\u2029]`,
};

/** The names of POSIX cover only ASCII. */
const NAMED_CLASSES = new Map(
  Object.entries({
    Lower: "[a-z]",
    Upper: "[A-Z]",
    ASCII: String.raw`[\0-\x7f]`,
    Alpha: "[A-Za-z]",
    Digit: "[0-9]",
    Alnum: String.raw`[A-Za-z\d]`,
    Punct: "[!-/:-@[-`{-~]",
    Graph: "[!-~]",
    Print: "[ -~]",
    Blank: String.raw`[ \t]`,
    Cntrl: String.raw`[\0-\x1f\x7f]`,
    XDigit: String.raw`[A-Fa-f\d]`,
    Space: SHORTHANDS.s!,
    IsLetter: String.raw`\p{L}`,
    IsDigit: String.raw`\p{Nd}`,
    IsPunctuation: String.raw`\p{P}`,
    javaLowerCase: String.raw`\p{Lowercase}`,
    javaUpperCase: String.raw`\p{Uppercase}`,
  }),
);

/** For `\p{name}`: a class of POSIX, or a category, script or property of Unicode. */
export function namedClass(name: string): CharacterTest | undefined {
  if (NAMED_CLASSES.has(name)) return characterClass(NAMED_CLASSES.get(name)!);
  const [, category, other] = /^(?:Is|gc=)?([A-Z][a-z]?)$|^(?:Is|sc=|script=)(\w+)$/.exec(name) ?? [];
  for (const property of category ? [category] : other ? [`Script=${other}`, other] : []) {
    try {
      return characterClass(String.raw`\p{${property}}`);
    } catch {
      // JavaScript does not know it by this spelling.
    }
  }
  return undefined;
}

export function ignoringCase(test: CharacterTest, isUnicode: boolean): CharacterTest {
  const testOne = (character: string): boolean => character.length === 1 && test(character.charCodeAt(0));
  return (code) => {
    if (test(code)) return true;
    const character = String.fromCodePoint(code);
    return (isUnicode || code < 128) && (testOne(character.toLowerCase()) || testOne(character.toUpperCase()));
  };
}
