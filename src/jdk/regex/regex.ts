import { javaTextMessages } from "../../messages/en/java-text.ts";
import { CodedError } from "../../messages/message.ts";
import { quote } from "../../types/text/show.ts";
import { InvalidPattern, parseRegex } from "./parser.ts";
import { compileProgram, type Instruction, startingCharacters } from "./program.ts";
import { byText } from "../by-text.ts";

// Java's regular expressions. JavaScript's own lack possessive repetitions, atomic groups and flags within a pattern, and
// nothing can stop them once they backtrack without end.

export interface Match {
  start: number;
  end: number;
  /** Group n starts at `bounds[2n]` and ends at `bounds[2n + 1]`. Both are -1 for a group that took no part. */
  bounds: number[];
  /** A group's text, or null if there is no such group or it took no part. */
  group(index: number): string | null;
}

export interface Regex {
  groupCount: number;
  groupNames: ReadonlyMap<string, number>;
  matchesWhole(text: string): boolean;
  /** A match that starts where the text does. */
  matchAtStart(text: string, isWhole: boolean): Match | undefined;
  /** `\G` matches at `previousEnd`. */
  find(text: string, from?: number, previousEnd?: number): Match | undefined;
  findAll(text: string): Match[];
}

/**
 * After this many forks, a search memoizes each fork that it has tried, which makes its time linear in the text's
 * length.
 */
const FORKS_BEFORE_NOTES = 10_000;
const MOST_NOTES = 2 ** 28;
/**
 * The most forks in a search, since memoizing does not help with back references or within lookarounds. A long text is
 * allowed more.
 */
const MOST_FORKS = 2_000_000;
const FORKS_PER_CHARACTER = 100;

type Compiled = ReturnType<typeof compileProgram> & { pattern: string; groupCount: number };

/** The flags are the letters that `(?i)` takes. */
export function compileRegex(pattern: string, flags = ""): Regex | InvalidPattern {
  const parsed = parseRegex(pattern, flags);
  if (parsed instanceof InvalidPattern) return parsed;
  const { root, groupCount, groupNames } = parsed;
  const compiled = { ...compileProgram(root, groupCount), pattern, groupCount };
  const starts = startingCharacters(compiled.program);
  const find = (text: string, from = 0, previousEnd = from): Match | undefined => {
    const search = new Search(compiled, text, previousEnd);
    for (let start = from; start <= text.length; start += text.codePointAt(start)! > 0xffff ? 2 : 1) {
      if (starts[text.charCodeAt(start)] === false) continue;
      if (search.run(compiled.program, start) >= 0) return search.match();
    }
    return undefined;
  };
  const matchAtStart = (text: string, isWhole: boolean): Match | undefined => {
    const search = new Search(compiled, text, 0);
    return search.run(compiled.program, 0, isWhole ? text.length : -1) >= 0 ? search.match() : undefined;
  };
  return {
    groupCount,
    groupNames,
    matchesWhole: (text) => matchAtStart(text, true) !== undefined,
    matchAtStart,
    find,
    findAll(text) {
      const matches: Match[] = [];
      for (let match = find(text); match; match = find(text, match.end + Number(match.end === match.start), match.end))
        matches.push(match);
      return matches;
    },
  };
}

/** Compiles a pattern, or returns undefined if Java would reject it. */
export const regexOf = byText((pattern): Regex | undefined => {
  const regex = compileRegex(pattern);
  return regex instanceof InvalidPattern ? undefined : regex;
});

class Search {
  private readonly slots: number[];
  /**
   * The backtracking stack. Each pair is an instruction and a position to resume at, or a slot (as a negative number)
   * and its old value.
   */
  private readonly trail: number[] = [];
  private forks = 0;
  private notes?: Uint8Array;

  constructor(
    private readonly compiled: Compiled,
    private readonly text: string,
    private readonly previousEnd: number,
  ) {
    this.slots = new Array<number>(compiled.slotCount).fill(-1);
  }

  match(): Match {
    const bounds = this.slots;
    return { start: bounds[0]!, end: bounds[1]!, bounds, group: (index) => this.group(index) };
  }

  private group(index: number): string | null {
    const end = index >= 0 && index <= this.compiled.groupCount ? this.slots[2 * index + 1]! : -1;
    return end < 0 ? null : this.text.slice(this.slots[2 * index], end);
  }

  /** Runs a program, and returns where the match ends, or -1. */
  run(program: Instruction[], start: number, requiredEnd = -1): number {
    const { text, slots, trail } = this;
    const base = trail.length;
    let next = 0;
    let at = start;
    for (;;) {
      const instruction = program[next++];
      switch (instruction?.kind) {
        case undefined:
          if (requiredEnd >= 0 && at !== requiredEnd) break;
          // As in Java, what a lookaround or an atomic group has captured stays even if the pattern around it fails.
          trail.length = base;
          return at;
        case "character": {
          const code = text.codePointAt(at);
          if (code === undefined || !instruction.test(code)) break;
          at += code > 0xffff ? 2 : 1;
          continue;
        }
        case "fork":
          if (++this.forks > FORKS_BEFORE_NOTES && this.wasTried(program, next, at)) break;
          trail.push(instruction.prefersTarget ? next : instruction.target, at);
          if (instruction.prefersTarget) next = instruction.target;
          continue;
        case "jump":
          next = instruction.target;
          continue;
        case "loop":
          if (slots[instruction.slot] !== at) next = instruction.target;
          continue;
        case "save":
          trail.push(-1 - instruction.slot, slots[instruction.slot]!);
          slots[instruction.slot] = at;
          continue;
        case "capture": {
          const slot = 2 * instruction.index;
          trail.push(-1 - slot, slots[slot]!, -2 - slot, slots[slot + 1]!);
          slots[slot] = slots[instruction.startSlot]!;
          slots[slot + 1] = at;
          continue;
        }
        default:
          at = this.check(instruction!, at);
          if (at >= 0) continue;
      }
      do {
        if (trail.length === base) return -1;
        at = trail.pop()!;
        next = trail.pop()!;
        if (next < 0) slots[-1 - next] = at;
      } while (next < 0);
    }
  }

  /** Checks an instruction at a position, and returns the position after its match, or -1. */
  private check(instruction: Instruction, at: number): number {
    switch (instruction.kind) {
      case "anchor":
        return instruction.holds(this.text, at, this.previousEnd) ? at : -1;
      case "atomic":
        return this.run(instruction.program, at);
      case "ahead":
        return this.run(instruction.program, at) >= 0 !== instruction.isNegated ? at : -1;
      case "behind": {
        const { program, isNegated } = instruction;
        // Without a loop, each instruction takes at most one character.
        const hasLoop = program.some((each, place) => "program" in each || ("target" in each && each.target <= place));
        const earliest = hasLoop ? 0 : Math.max(0, at - 2 * program.length);
        let start = at;
        while (start >= earliest && this.run(program, start, at) < 0) start--;
        return start >= earliest !== isNegated ? at : -1;
      }
      case "backReference": {
        const wanted = this.group(instruction.index);
        if (wanted === null) return -1;
        const found = this.text.slice(at, at + wanted.length);
        const isSame = instruction.ignoresCase ? found.toLowerCase() === wanted.toLowerCase() : found === wanted;
        return isSame ? at + wanted.length : -1;
      }
      default:
        return -1;
    }
  }

  private wasTried(program: Instruction[], fork: number, at: number): boolean {
    const { compiled, text } = this;
    if (this.forks > MOST_FORKS + FORKS_PER_CHARACTER * text.length)
      throw new CodedError(javaTextMessages.slowPattern(quote(compiled.pattern), quote(text)));
    const count = program.length * (text.length + 1);
    if (program !== compiled.program || compiled.hasBackReferences || count > MOST_NOTES) return false;
    const notes = (this.notes ??= new Uint8Array((count >> 3) + 1));
    const note = at * program.length + fork - 1;
    const isNoted = (notes[note >> 3]! & (1 << (note & 7))) !== 0;
    notes[note >> 3]! |= 1 << (note & 7);
    return isNoted;
  }
}
