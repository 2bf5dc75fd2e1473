import { javaTextMessages } from "../../messages/en/java-text.ts";
import { CodedError } from "../../messages/message.ts";
import type { RegexNode } from "./parser.ts";

/** Instructions run in sequence, except for those that name a `target`. A slot holds a position in the text. */
export type Instruction =
  | Extract<RegexNode, { kind: "character" | "anchor" | "backReference" }>
  /** Tries the next instruction and then the target, or the other way round. */
  | { kind: "fork"; target: number; prefersTarget: boolean }
  | { kind: "jump"; target: number }
  | { kind: "save"; slot: number }
  /** Sets both ends of a group at once, so that a back reference within it still sees the previous iteration. */
  | { kind: "capture"; index: number; startSlot: number }
  /** Goes round a loop again, unless its body matched nothing. */
  | { kind: "loop"; slot: number; target: number }
  | { kind: "ahead" | "behind" | "atomic"; program: Instruction[]; isNegated?: boolean };

/** Counted repetitions are written out, so a short pattern can make a long program. */
const MOST_INSTRUCTIONS = 100_000;

/** For each character of ASCII, whether a match may start with it. Most places in a text are then passed over at once. */
export function startingCharacters(program: Instruction[]): boolean[] {
  const starts = new Array<boolean>(128).fill(false);
  // A set's loop also visits what is added to it meanwhile.
  const reached = new Set([0]);
  for (const place of reached) {
    const instruction = program[place];
    if (!instruction || "program" in instruction || instruction.kind === "backReference") return starts.fill(true);
    if (instruction.kind === "character")
      starts.forEach((isStart, code) => (starts[code] = isStart || instruction.test(code)));
    else if (instruction.kind !== "jump") reached.add(place + 1);
    if ("target" in instruction) reached.add(instruction.target);
  }
  return starts;
}

/** Group n is in the slots 2n and 2n + 1. Where each open group started follows, and then where each loop did. */
export function compileProgram(
  root: RegexNode,
  groupCount: number,
): { program: Instruction[]; slotCount: number; hasBackReferences: boolean } {
  let slotCount = 3 * (groupCount + 1);
  let hasBackReferences = false;
  let size = 0;

  function programOf(node: RegexNode): Instruction[] {
    const program: Instruction[] = [];
    write(node, program);
    return program;
  }

  function write(node: RegexNode, program: Instruction[]): void {
    if (++size > MOST_INSTRUCTIONS) throw new CodedError(javaTextMessages.hugePattern());
    switch (node.kind) {
      case "sequence":
        return node.items.forEach((item) => write(item, program));
      case "choice":
        return writeChoice(node.items, program);
      case "repeat":
        return writeRepeat(node, program);
      case "group": {
        const startSlot = 2 * (groupCount + 1) + node.index;
        program.push({ kind: "save", slot: startSlot });
        write(node.body, program);
        return void program.push({ kind: "capture", index: node.index, startSlot });
      }
      case "ahead":
      case "behind":
      case "atomic":
        return void program.push({ kind: node.kind, program: programOf(node.body), isNegated: node.isNegated });
      default:
        hasBackReferences ||= node.kind === "backReference";
        program.push(node);
    }
  }

  function writeChoice(items: RegexNode[], program: Instruction[]): void {
    const exit = { kind: "jump" as const, target: 0 };
    for (const item of items.slice(0, -1)) {
      const fork = { kind: "fork" as const, target: 0, prefersTarget: false };
      program.push(fork);
      write(item, program);
      fork.target = program.push(exit);
    }
    write(items.at(-1)!, program);
    exit.target = program.length;
  }

  function writeRepeat({ body, least, most, isLazy }: RegexNode & { kind: "repeat" }, program: Instruction[]): void {
    for (let count = 0; count < least; count++) write(body, program);
    const exit = { kind: "fork" as const, target: 0, prefersTarget: isLazy };
    if (most === Infinity) {
      const target = program.push(exit) - 1;
      if (body.kind === "character") program.push(body, { kind: "jump", target });
      else {
        const slot = slotCount++;
        program.push({ kind: "save", slot });
        write(body, program);
        program.push({ kind: "loop", slot, target });
      }
    } else {
      for (let count = least; count < most; count++) {
        program.push(exit);
        write(body, program);
      }
    }
    exit.target = program.length;
  }

  const program = programOf({ kind: "group", index: 0, body: root });
  return { program, slotCount, hasBackReferences };
}
