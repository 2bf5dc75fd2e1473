// Translates a JavaScript regular expression to Java's dialect.
import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { pascalCase, unusedName } from "../output/text.ts";

export interface NamedGroup {
  number: number;
  javaName: string;
}

export interface JavaPattern {
  text: string;
  names: Map<string, NamedGroup>;
  /** By each group's number, whether the pattern can match without it. */
  isOptional: boolean[];
  /** A piece that Java would match differently. */
  inexact?: string;
  /** A piece whose groups Java would fill differently. */
  inexactGroups?: string;
  /** A piece that matches half of a surrogate pair in JavaScript, and the whole pair in Java. */
  halving?: string;
}

const SPACES = String.raw`\s\p{Z}\uFEFF`;
/** Java's dot and anchors also stop at U+0085, and take \r\n as one. */
const LINE_ENDS = String.raw`\n\r\u2028\u2029`;
const IN_LINE = `[^${LINE_ENDS}]`;
/** Matches the rest of a pattern if that requires a particular character next, or the end of the text. */
const DEMANDING = /^\)*(?:\\[^B\d]|[^\\|()[])(?![*?{])|\$$/;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

const ancestorsOf = ({ parent }: AST.Node): AST.Node[] => (parent ? [parent, ...ancestorsOf(parent)] : []);
const isLookaround = (node: AST.Node): node is AST.LookaroundAssertion =>
  node.type === "Assertion" && "alternatives" in node;
const isChoice = (node: AST.Node): boolean => "alternatives" in node && node.alternatives.length > 1;
const isSkippable = (node: AST.Node): boolean =>
  isChoice(node) || (node.type === "Quantifier" && node.min === 0) || (isLookaround(node) && node.negate);

const isBehind = (node: AST.Node): boolean =>
  ancestorsOf(node).some((each) => isLookaround(each) && each.kind === "lookbehind");

function mayBeEmpty(node: AST.Element): boolean {
  if (node.type === "Quantifier") return node.min === 0 || mayBeEmpty(node.element);
  if (node.type === "Group" || node.type === "CapturingGroup")
    return node.alternatives.some(({ elements }) => elements.every(mayBeEmpty));
  return node.type === "Assertion" || node.type === "Backreference";
}

/** Java keeps what a group captured in an earlier repetition, or in a lookaround that failed. JavaScript clears it. */
function mayBeStale(group: AST.CapturingGroup): boolean {
  const outer = ancestorsOf(group);
  return outer.some((node, depth) =>
    isLookaround(node)
      ? node.kind === "lookbehind" || outer.slice(depth).some(isSkippable)
      : node.type === "Quantifier" &&
        node.max > 1 &&
        (outer.slice(0, depth).some(isSkippable) ||
          (node.element !== group && outer.slice(depth + 1).some(isSkippable))),
  );
}

/** A backreference to a group that did not match succeeds in JavaScript, and fails in Java. */
function isSurelySet(group: AST.CapturingGroup, reference: AST.Backreference): boolean {
  const shared = new Set(ancestorsOf(reference));
  const own = ancestorsOf(group).filter((node) => !shared.has(node));
  const meeting = (own.at(-1) ?? group).parent!;
  return (
    group.end <= reference.start &&
    meeting.type === "Alternative" &&
    !isBehind(reference) &&
    !own.some((node) => isSkippable(node) || isLookaround(node))
  );
}

function character(value: number, isInClass: boolean): string {
  const letter = String.fromCodePoint(value);
  if ((isInClass ? /[\\\][^&-]/ : /[\\^$.*+?()[\]{}|]/).test(letter)) return `\\${letter}`;
  return ESCAPES[letter] ?? (/[\p{C}\p{Zl}\p{Zp}]/u.test(letter) ? `\\x{${value.toString(16)}}` : letter);
}

let casedLetters: string[] | undefined;

/** Returns the letters for which the flag `i` changes whether a character or a class matches. */
function otherCases(source: string, flags: string): string {
  casedLetters ??= Array.from({ length: 0x1e944 }, (_, value) => String.fromCodePoint(value)).filter((letter) =>
    /\p{Changes_When_Casemapped}/u.test(letter),
  );
  const unicode = flags.includes("u") ? "u" : "";
  const [exact, loose] = [new RegExp(`^${source}$`, unicode), new RegExp(`^${source}$`, `i${unicode}`)];
  return casedLetters.filter((letter) => exact.test(letter) !== loose.test(letter)).join("");
}

function namesOf(groups: readonly AST.CapturingGroup[]): Map<string, NamedGroup> {
  const isAllowed = (name: string): boolean => /^[a-z][a-z\d]*$/i.test(name);
  const taken = new Set(groups.map(({ name }) => name));
  const names = new Map<string, NamedGroup>();
  groups.forEach((group, index) => {
    const { name } = group;
    if (name === null) return;
    const wanted = pascalCase(name).replace(/^./, (first) => first.toLowerCase());
    const javaName = isAllowed(name)
      ? name
      : unusedName(isAllowed(wanted) ? wanted : "group", (each) => taken.has(each));
    taken.add(javaName);
    names.set(name, { number: index + 1, javaName });
  });
  return names;
}

/** Throws a SyntaxError if the source is not a valid pattern in ES2023. */
export function javaPattern(source: string, flags: string): JavaPattern {
  const isUnicode = flags.includes("u");
  const tree = new RegExpParser({ ecmaVersion: 2023 }).parsePattern(source, 0, source.length, { unicode: isUnicode });
  const groups: AST.CapturingGroup[] = [];
  visitRegExpAST(tree, { onCapturingGroupEnter: (group) => groups.push(group) });
  const result: JavaPattern = {
    text: "",
    names: namesOf(groups),
    isOptional: [false, ...groups.map((group) => ancestorsOf(group).some(isSkippable))],
    inexactGroups: groups.find(mayBeStale)?.raw,
  };
  // Java's (?i) is JavaScript's for ASCII. Beyond that their rules differ, so the other cases are written out.
  const spellsCases = flags.includes("i") && (isUnicode || /[^\0-\x7f]|\\[ux]/.test(source));
  const more = (raw: string): string => (spellsCases ? otherCases(raw, flags) : "");

  function member(node: AST.CharacterClassElement | AST.EscapeCharacterSet, isInClass: boolean): string {
    if (node.type === "CharacterClassRange") {
      if (!isUnicode && node.max.value >= 0xd800 && node.min.value <= 0xdfff) {
        // A range over all the surrogates matches each half of every surrogate pair.
        if (node.min.value <= 0xd800 && node.max.value >= 0xdfff)
          return `${character(node.min.value, true)}-${character(node.max.value, true)}\\x{10000}-\\x{10ffff}`;
        result.inexact ??= node.raw;
      }
      return `${character(node.min.value, true)}-${character(node.max.value, true)}`;
    }
    if (node.type === "Character") {
      if (node.value >= 0xd800 && node.value <= 0xdfff) result.inexact ??= node.parent.raw;
      return character(node.value, isInClass);
    }
    if (node.type !== "CharacterSet") return node.raw;
    if (node.kind === "space") return node.negate ? `[^${SPACES}]` : isInClass ? SPACES : `[${SPACES}]`;
    if (node.kind === "word" && more("\\w")) {
      if (node.negate && isInClass) result.inexact ??= node.parent.raw;
      return `[${node.negate ? "^" : ""}\\w${more("\\w")}]`;
    }
    if (node.kind !== "property") return node.raw;
    const isScript = /^(Script|sc)$/.test(node.key);
    const isCategory = /^(General_Category|gc)$/.test(node.key) && /^[A-Z][a-z]?$/.test(node.value!);
    if (!(isScript || isCategory) || spellsCases) result.inexact ??= node.raw;
    return `\\${node.negate ? "P" : "p"}{${isScript ? "Is" : ""}${node.value}}`;
  }

  function assertion(node: AST.Assertion): string {
    if (isLookaround(node))
      return `(?${node.kind === "lookbehind" ? "<" : ""}${node.negate ? "!" : "="}${alternatives(node)})`;
    if (node.kind === "start") return flags.includes("m") ? `(?:^|(?<=[${LINE_ENDS}]))` : "^";
    if (node.kind !== "word") return flags.includes("m") ? `(?!${IN_LINE})` : "\\z";
    if (node.negate && !isUnicode) result.halving ??= node.raw;
    // Java 17's \b takes every letter for part of a word, and JavaScript's only ASCII.
    const word = more("\\w") ? `[\\w${more("\\w")}]` : "\\w";
    const boundary = `(?<=${word})(?!${word})|(?<!${word})(?=${word})`;
    return `(?${node.negate ? "!" : ":"}${boundary})`;
  }

  function quantifier(node: AST.Quantifier): string {
    const { element: inner, min, max, raw } = node;
    const isGroup = "alternatives" in inner;
    // Java needs to know how far to look behind.
    if (isBehind(node) && (max === Infinity || isGroup)) result.inexact ??= raw;
    // JavaScript rejects a repetition that matched nothing, and Java accepts it.
    if (isGroup && mayBeEmpty(inner) && (min < max || max > 1)) result.inexactGroups ??= raw;
    return element(inner) + raw.slice(inner.raw.length);
  }

  /** A run such as `.+` takes both halves of an emoji, unless it is lazy and nothing in particular has to follow. */
  function checkWidth(node: AST.CharacterSet | AST.CharacterClass): void {
    if (!/\\p|[\ud800-\udfff]/i.test(node.raw) && !new RegExp(node.raw, isUnicode ? "u" : "").test("\ud83d")) return;
    // Java's lookbehind counts UTF-16 code units.
    if (isUnicode && isBehind(node)) result.inexact ??= node.raw;
    const { parent } = node;
    const isRun = parent.type === "Quantifier" && parent.min <= 1 && parent.max === Infinity;
    if (!isUnicode && !(isRun && (parent.greedy || DEMANDING.test(source.slice(parent.end)))))
      result.halving ??= node.raw;
  }

  function element(node: AST.Element): string {
    switch (node.type) {
      case "Assertion":
        return assertion(node);
      case "Quantifier":
        return quantifier(node);
      case "Group":
        return `(?:${alternatives(node)})`;
      case "CapturingGroup":
        return `(${node.name === null ? "" : `?<${result.names.get(node.name)!.javaName}>`}${alternatives(node)})`;
      case "Backreference": {
        const group = node.resolved as AST.CapturingGroup;
        if (!isSurelySet(group, node) || flags.includes("i")) result.inexact ??= node.raw;
        if (group.name !== null) return `\\k<${result.names.get(group.name)!.javaName}>`;
        return `(?:\\${groups.indexOf(group) + 1})`;
      }
      case "Character": {
        const others = more(`\\u${isUnicode ? `{${node.value.toString(16)}}` : hex(node.value)}`);
        return others ? `[${member(node, true)}${others}]` : member(node, false);
      }
      case "CharacterSet":
        checkWidth(node);
        return node.kind === "any" ? (flags.includes("s") ? "[\\s\\S]" : IN_LINE) : member(node, false);
      case "CharacterClass": {
        checkWidth(node);
        if (node.elements.length === 0) return node.negate ? "[\\s\\S]" : "[^\\s\\S]";
        const members = node.elements.map((each) => member(each, true)).join("");
        return `[${node.negate ? "^" : ""}${members}${more(node.raw)}]`;
      }
      default:
        return node.raw;
    }
  }

  function alternatives(node: { alternatives: AST.Alternative[] }): string {
    return node.alternatives.map(({ elements }) => sequence(elements)).join("|");
  }

  /** Without the flag `u`, an emoji is written as two characters, which Java takes as one. */
  function sequence([first, second, ...rest]: readonly (AST.Element | undefined)[]): string {
    if (!first) return "";
    const pair = first.type === "Character" && second?.type === "Character" && [first.value, second.value];
    const whole = pair ? String.fromCodePoint(...pair) : "";
    return [...whole].length === 1 ? whole + sequence(rest) : element(first) + sequence([second, ...rest]);
  }

  const body = alternatives(tree);
  // Java would also try a match in the middle of an emoji.
  const mayHalve =
    isUnicode && (/\\B|\(\?<?!/.test(source) || tree.alternatives.some(({ elements }) => elements.every(mayBeEmpty)));
  result.text = mayHalve
    ? `(?![\\x{dc00}-\\x{dfff}])(?:${body})`
    : `${flags.includes("i") && !spellsCases ? "(?i)" : ""}${body}`;
  return result;
}

const hex = (value: number): string => value.toString(16).padStart(4, "0");
