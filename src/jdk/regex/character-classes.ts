/** Tests whether a code point is in a character class. */
export type CharacterTest = (code: number) => boolean;

/** The source is in JavaScript's dialect. Answers for ASCII are worked out once. */
export function characterClass(source: string): CharacterTest {
  const pattern = new RegExp(source, "u");
  const test: CharacterTest = (code) => code >= 0 && code <= 0x10ffff && pattern.test(String.fromCodePoint(code));
  const ascii = Array.from({ length: 128 }, (_, code) => test(code));
  return (code) => ascii[code] ?? test(code);
}

const IGNORABLE = String.raw`\0-\x08\x0e-\x1b\x7f-\x9f\p{Cf}`;

/** What `Character.isLetter` and similar methods accept. A pattern names them as in `\p{javaLetter}`. */
export const CHARACTER_PROPERTIES = {
  LowerCase: String.raw`\p{Lowercase}`,
  UpperCase: String.raw`\p{Uppercase}`,
  TitleCase: String.raw`\p{Lt}`,
  Digit: String.raw`\p{Nd}`,
  Letter: String.raw`\p{L}`,
  LetterOrDigit: String.raw`[\p{L}\p{Nd}]`,
  Alphabetic: String.raw`\p{Alphabetic}`,
  Ideographic: String.raw`\p{Ideographic}`,
  Defined: String.raw`\P{Cn}`,
  SpaceChar: String.raw`\p{Z}`,
  Whitespace: String.raw`(?![\xa0\u2007\u202f])[\t-\r\x1c-\x1f\p{Z}]`,
  ISOControl: String.raw`\p{Cc}`,
  Mirrored: String.raw`\p{Bidi_Mirrored}`,
  IdentifierIgnorable: `[${IGNORABLE}]`,
  JavaIdentifierStart: String.raw`[\p{L}\p{Nl}\p{Sc}\p{Pc}]`,
  JavaIdentifierPart: String.raw`[\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{Mc}\p{Mn}${IGNORABLE}]`,
};

/** Each class as it is by default, and as it is with the flag `U` if that differs. */
type Sources = [plain: string, unicode?: string];

const WORD = String.raw`[\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}]`;
const GRAPHIC = String.raw`[^\p{Z}\p{Cc}\p{Cs}\p{Cn}]`;

/** What `\d` and the other shorthands stand for in Java. */
const SHORTHANDS: Record<string, Sources> = {
  d: ["[0-9]", String.raw`\p{Nd}`],
  w: [String.raw`\w`, WORD],
  s: [String.raw`[ \t-\r]`, String.raw`\p{White_Space}`],
  h: [String.raw`[\t\u180e\p{Zs}]`],
  v: [String.raw`[\n-\r\x85\u2028\u2029]`],
};

const NAMED_CLASSES = new Map(
  Object.entries<Sources>({
    Lower: ["[a-z]", CHARACTER_PROPERTIES.LowerCase],
    Upper: ["[A-Z]", CHARACTER_PROPERTIES.UpperCase],
    ASCII: [String.raw`[\0-\x7f]`],
    Alpha: ["[A-Za-z]", CHARACTER_PROPERTIES.Alphabetic],
    Digit: SHORTHANDS.d!,
    Alnum: [String.raw`[A-Za-z\d]`, String.raw`[\p{Alphabetic}\p{Nd}]`],
    Punct: ["[!-/:-@[-`{-~]", String.raw`\p{P}`],
    Graph: ["[!-~]", GRAPHIC],
    Print: ["[ -~]", String.raw`${GRAPHIC}|\p{Zs}`],
    Blank: [String.raw`[ \t]`, String.raw`[\t\p{Zs}]`],
    Cntrl: [String.raw`[\0-\x1f\x7f]`, String.raw`\p{Cc}`],
    XDigit: [String.raw`[A-Fa-f\d]`, String.raw`[\p{Nd}\p{Hex_Digit}]`],
    Space: SHORTHANDS.s!,
    LD: [CHARACTER_PROPERTIES.LetterOrDigit],
    L1: [String.raw`[\0-\xff]`],
    LC: [String.raw`\p{LC}`],
    all: ["[^]"],
    IsWord: [WORD],
    IsWhiteSpace: [String.raw`\p{White_Space}`],
    ...Object.fromEntries(Object.entries(CHARACTER_PROPERTIES).map(([name, source]) => [`java${name}`, [source]])),
  }),
);

/** JavaScript knows no blocks. These are the ones that patterns commonly name. */
const BLOCKS: Record<string, string> = {
  BASICLATIN: String.raw`[\0-\x7f]`,
  LATIN1SUPPLEMENT: String.raw`[\x80-\xff]`,
  COMBININGDIACRITICALMARKS: String.raw`[\u0300-\u036f]`,
  GREEK: String.raw`[\u0370-\u03ff]`,
  CYRILLIC: String.raw`[\u0400-\u04ff]`,
  GENERALPUNCTUATION: String.raw`[\u2000-\u206f]`,
  CJKSYMBOLSANDPUNCTUATION: String.raw`[\u3000-\u303f]`,
  HIRAGANA: String.raw`[\u3040-\u309f]`,
  KATAKANA: String.raw`[\u30a0-\u30ff]`,
  CJKUNIFIEDIDEOGRAPHS: String.raw`[\u4e00-\u9fff]`,
};

function classOf([plain, unicode = plain]: Sources, isUnicode: boolean): CharacterTest {
  return characterClass(isUnicode ? unicode : plain);
}

export function shorthandClass(letter: string, isUnicode: boolean): CharacterTest {
  return classOf(SHORTHANDS[letter]!, isUnicode);
}

/** Finds the class for `\p{name}`: a POSIX class, or a Unicode category, script, block or property. */
export function namedClass(name: string, isUnicode: boolean): CharacterTest | undefined {
  const named = NAMED_CLASSES.get(name) ?? NAMED_CLASSES.get(name.replace(/^Is/, ""));
  if (named) return classOf(named, isUnicode || name.startsWith("Is"));
  const block = /^(?:In|blk=|block=)(.+)$/.exec(name)?.[1]?.replace(/[ _-]/g, "").toUpperCase();
  if (block) return BLOCKS[block] === undefined ? undefined : characterClass(BLOCKS[block]);
  const [, category, other] = /^(?:Is|gc=)?([A-Z][a-z]?)$|^(?:Is|sc=|script=)(\w+)$/.exec(name) ?? [];
  const word = other && other[0]!.toUpperCase() + other.slice(1).toLowerCase();
  for (const property of category ? [category] : other ? [`Script=${other}`, `Script=${word}`, other, word] : []) {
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
