import { CLOSERS, closerOf, isCloser, type Token, tokenize } from "../../java/syntax/tokens.ts";
import { lineCount } from "../../messages/file-lines.ts";
import type { CodeFile } from "../../workspace/workspace.ts";
import { insertion, type Replacement, type Span } from "../replacements.ts";

// Finds calls and declarations by their tokens, for edits that keep the rest as its author laid it out.

/** The tokens of a file from `first` up to and including `last`. */
export interface Range {
  file: FileText;
  first: number;
  last: number;
}

/** A call, from its name to its closing bracket. */
export interface Call extends Range {
  name: string;
  args: Range[];
}

export class FileText {
  private known?: Token[];

  constructor(
    readonly text: string,
    /** How many characters and lines of the program come before this file. */
    readonly offset: number,
    readonly linesBefore: number,
  ) {}

  get tokens(): Token[] {
    return (this.known ??= tokenize(this.text));
  }

  get whole(): Range {
    return { file: this, first: 0, last: this.tokens.length - 1 };
  }

  at(place: number): string {
    return this.tokens[place]?.text ?? "";
  }

  /** The call whose name is at a place. A constructor's name may have type arguments after it. */
  callAt(place: number): Call | undefined {
    const { tokens } = this;
    let open = place + 1;
    if (this.at(open) === "<") while (/^(?:[<>,.?[\]]+|[\p{L}_$].*)$/u.test(this.at(open))) open++;
    if (this.at(open) !== "(") return undefined;
    const last = closerOf(tokens, open);
    if (last === tokens.length) return undefined;
    const args: Range[] = [];
    for (let first = open + 1; first < last; first = args.at(-1)!.last + 2) args.push(this.expressionFrom(first));
    return { file: this, first: place, last, name: this.at(place), args };
  }

  /** The expression from a token up to the next comma, semicolon or closing bracket of its own level. */
  expressionFrom(first: number): Range {
    const { tokens } = this;
    let [next, angles] = [first, 0];
    for (; next < tokens.length && !isCloser(tokens[next]!); next++) {
      const text = this.at(next);
      if (text === ";" || (text === "," && angles <= 0)) break;
      // This tells type arguments from a comparison. A class's name starts with a capital, and a compared value mostly
      // does not.
      if (text === "<" && /^(?:\.|\p{Lu}.*\p{Ll}.*)$/u.test(this.at(next - 1))) angles++;
      else if (/^>+$/.test(text) && angles > 0) angles -= text.length;
      else if (CLOSERS.has(text)) next = closerOf(tokens, next);
    }
    return { file: this, first, last: Math.min(next, tokens.length) - 1 };
  }

  /** The calls that follow one in its chain. */
  chainAfter(call: Call): Call[] {
    const calls: Call[] = [];
    for (
      let next: Call | undefined = call;
      (next = this.at(next.last + 1) === "." ? this.callAt(next.last + 2) : undefined);
    ) {
      calls.push(next);
    }
    return calls;
  }
}

export function textOf({ file, first, last }: Range): string {
  return file.tokens.slice(first, last + 1).reduce((text, token) => text + token.text, "");
}

export function replacing({ file, first, last }: Range, text: string): Replacement {
  return { start: file.offset + file.tokens[first]!.start, end: file.offset + file.tokens[last]!.end, text };
}

export function appending({ file, last }: Range, text: string): Replacement {
  return insertion(file.offset + file.tokens[last]!.end, text);
}

export function callsIn({ file, first, last }: Range, name: Pick<RegExp, "test">): Call[] {
  return file.tokens
    .slice(first, last + 1)
    .flatMap(({ text }, each) => (name.test(text) && file.callAt(first + each)) || []);
}

export class ProgramText {
  readonly files: FileText[] = [];

  constructor(files: readonly CodeFile[]) {
    let [offset, lines] = [0, 0];
    for (const { text } of files) {
      this.files.push(new FileText(text, offset, lines));
      offset += text.length + 1;
      lines += lineCount(text);
    }
  }

  callsOnLine(name: RegExp, line = 0): Call[] {
    const file = this.files.findLast(({ linesBefore }) => linesBefore < line);
    const calls = file ? callsIn(file.whole, name) : [];
    return calls.filter(
      ({ file, first }) => file.linesBefore + file.tokens[first]!.line === line && file.at(first - 1) === ".",
    );
  }

  /**
   * What the name at a place stands for: the value of a variable, or a whole method or class. Its own file is searched
   * first, since the jobs of one folder tend to use the same names.
   */
  definitionOf(file: FileText, place: number): Range | undefined {
    const name = file.at(place);
    if (file.tokens[place]?.kind !== "identifier") return undefined;
    const owner = file.at(place - 1) === "." && /^\p{Lu}/u.test(file.at(place - 2)) ? file.at(place - 2) : undefined;
    if (owner) {
      const body = this.definitionOf(file, place - 2);
      return body && definitionsIn(body, name)[0];
    }
    const own = definitionsIn(file.whole, name);
    if (own.length > 0) return own.findLast(({ first }) => first < place) ?? own[0];
    const others = this.files.flatMap((each) => (each.text.includes(name) ? definitionsIn(each.whole, name) : []));
    return others.length === 1 ? others[0] : undefined;
  }

  /** The definition of a variable, if a range is its name and its only use. */
  soleDefinitionOf(range: Range): Range | undefined {
    const { file, last } = range;
    const name = file.at(last);
    const value = /^[\p{L}\d_$.]+$/u.test(textOf(range)) ? this.definitionOf(file, last) : undefined;
    if (value?.file.at(value.first - 1) !== "=") return undefined;
    const isShared = value.file !== file || /^\p{Lu}/u.test(name);
    const users = this.files.filter(
      (each) => each === file || each === value.file || (isShared && each.text.includes(`.${name}`)),
    );
    return users.flatMap(({ tokens }) => tokens.filter(({ text }) => text === name)).length === 2 ? value : undefined;
  }

  /** Whether a part of the program depends on a parameter of a method or constructor that is called in several places. */
  variesByCaller({ start, end }: Span): boolean {
    const file = this.files.findLast(({ offset }) => offset <= start)!;
    const first = file.tokens.findIndex((token) => file.offset + token.start >= start);
    const last = file.tokens.findLastIndex((token) => file.offset + token.end <= end);
    if (first < 0 || last < first) return false;
    return callsIn({ file, first: 0, last: first }, /^[\p{L}_$]/u).some((method) => {
      const open = bodyOf(method);
      if (open === undefined || open > first || closerOf(file.tokens, open) < last) return false;
      const uses = this.files
        .flatMap((each) =>
          each.text.includes(method.name) ? callsIn(each.whole, { test: (name) => name === method.name }) : [],
        )
        .filter((call) => bodyOf(call) === undefined);
      const varying = new Set(method.args.map((parameter) => file.at(parameter.last)));
      const varies = (range: Range): boolean =>
        file.tokens.slice(range.first, range.last + 1).some(({ text }) => varying.has(text));
      for (let place = open; place < first; place++)
        if (file.at(place) === "=" && varies(file.expressionFrom(place + 1))) varying.add(file.at(place - 1));
      return uses.length > 1 && varies({ file, first, last });
    });
  }

  /** Returns what `find` gives for some ranges, or else for the definitions that they name, and so on. */
  search<T>(start: readonly Range[], find: (range: Range) => T[]): T[] {
    const seen = new Set<Token | undefined>();
    for (let ranges = start, depth = 0; ranges.length > 0 && depth < DEEPEST_SEARCH; depth++) {
      const found = ranges.flatMap(find);
      if (found.length > 0) return found;
      ranges = ranges
        .flatMap(({ file, first, last }) =>
          // A class before a dot only leads to its member.
          file.tokens.slice(first, last + 1).flatMap(({ text }, each) => {
            const isQualifier = /^\p{Lu}.*\p{Ll}/u.test(text) && file.at(first + each + 1) === ".";
            return (!isQualifier && this.definitionOf(file, first + each)) || [];
          }),
        )
        .filter(({ file, first }) => !seen.has(file.tokens[first]) && seen.add(file.tokens[first]));
    }
    return [];
  }
}

const DEEPEST_SEARCH = 4;

/** The place of the opening brace, if what looks like a call is the head of a method or constructor. */
function bodyOf({ file, first, last }: Call): number | undefined {
  const isHead =
    file.tokens[first]!.kind === "identifier" &&
    file.at(first - 1) !== "new" &&
    /^(?:\{|throws)$/.test(file.at(last + 1));
  return isHead ? file.tokens.findIndex(({ text }, place) => place > last && text === "{") : undefined;
}

function definitionsIn({ file, first, last }: Range, name: string): Range[] {
  const { tokens } = file;
  const found: Range[] = [];
  for (let place = first; place <= last; place++) {
    if (tokens[place]!.text !== name) continue;
    const isClass = /^(?:class|interface|enum|record)$/.test(file.at(place - 1));
    const afterCall = file.at(place + 1) === "(" ? file.at(closerOf(tokens, place + 1) + 1) : "";
    const isMethod =
      (afterCall === "{" || afterCall === "throws") &&
      !/^(?:new|public|private|protected|[.;{}])$/.test(file.at(place - 1));
    if (file.at(place + 1) === "=") found.push(file.expressionFrom(place + 2));
    else if (isClass || isMethod) {
      const open = tokens.findIndex(({ text }, each) => each > place && text === "{");
      if (open >= 0) found.push({ file, first: place, last: Math.min(closerOf(tokens, open), tokens.length - 1) });
    }
  }
  return found;
}
