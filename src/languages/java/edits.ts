import { ALIGNMENT_GROUP, type Edit } from "../../explain/fixes.ts";
import type { CodeFile } from "../../workspace/workspace.ts";
import { type Replacement, spliceFiles } from "../replacements.ts";
import { Imports, isImported } from "./imports.ts";
import { appending, type Call, callsIn, ProgramText, type Range, replacing, textOf } from "./program-text.ts";
import { integerLiteral, lengthCall, type LengthClass, UNITS } from "./literals.ts";

const ASSIGNERS = /^(?:assignTimestampsAndWatermarks|fromSource)$/;
const WINDOWS = /^(?:window|timeWindow)(?:All)?$/;
const STRATEGIES = /^(?:forBoundedOutOfOrderness|forMonotonousTimestamps|forGenerator)$/;
/** Matches the calls that set a bound: a strategy, a generator, a Flink 1 extractor, or a hand-made watermark. */
const BOUNDS =
  /^(?:forBoundedOutOfOrderness|forMonotonousTimestamps|BoundedOutOfOrderness(?:Watermarks|TimestampExtractor)|AscendingTimestampExtractor|super|Watermark)$/;
const LENGTH_CLASSES = { Duration: "java.time.Duration", Time: "org.apache.flink.streaming.api.windowing.time.Time" };
const EXTRACTOR = "org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor";

/** Undefined stands for a place that was not found. */
type Replacements = (Replacement | undefined)[];

/**
 * Applies an edit in all its places. Returns undefined if any place cannot be found, or has a different value for each
 * caller.
 */
export function applyEdit(files: readonly CodeFile[], edit: Edit): CodeFile[] | undefined {
  const program = new ProgramText(files);
  const editor = new Editor(program, "millis" in edit ? edit.millis : 0);
  const replacements = [...editor.replacementsFor(edit), ...editor.imports.replacements];
  if (!replacements.every((each) => each !== undefined)) return undefined;
  return replacements.some((each) => program.variesByCaller(each)) ? undefined : spliceFiles(files, replacements);
}

class Editor {
  readonly imports = new Imports();

  constructor(
    private readonly program: ProgramText,
    /** The edit's length of time. */
    private readonly millis: number,
  ) {}

  replacementsFor(edit: Edit): Replacements {
    switch (edit.kind) {
      case "bound":
        return this.inStrategies(edit.lines, (range) => callsIn(range, BOUNDS).flatMap((call) => this.setBound(call)));
      case "idleness":
        return this.inStrategies(edit.lines, (range) =>
          callsIn(range, STRATEGIES).flatMap((call) => this.setIdleness(call)),
        );
      case "alignment":
        if (edit.lines.some((line) => this.program.callsOnLine(/^fromSource$/, line).length === 0)) return [undefined];
        return this.inStrategies(edit.lines, (range) =>
          callsIn(range, STRATEGIES).flatMap((call) => this.setAlignment(call)),
        );
      case "noIdleness":
        return this.inStrategies(edit.lines, (range) => callsIn(range, /^withIdleness$/).map(removal));
      case "lateness":
        return this.onLine(WINDOWS, edit.line, (window) => this.setLateness(window));
      case "offset":
        return this.onLine(WINDOWS, edit.line, (window) => this.setOffset(window));
      case "wholeRecord":
        return this.onLine(new RegExp(`^${edit.aggregation}$`), edit.line, (call) =>
          appending({ ...call, last: call.first }, "By"),
        );
      case "checkpoints":
        return [this.setCheckpointInterval()];
      case "reverse":
      case "zone":
      case "stateTtl":
      case "windowBounds":
        return [undefined];
      default:
        return [];
    }
  }

  private setCheckpointInterval(): Replacement | undefined {
    const callsNamed = (name: RegExp): Call[] => this.program.files.flatMap(({ whole }) => callsIn(whole, name));
    const [interval] = callsNamed(/^(?:enableCheckpointing|setCheckpointInterval)$/).at(-1)?.args ?? [];
    if (interval) return replacing(interval, String(this.millis));
    const [made] = callsNamed(/^(?:getExecutionEnvironment|createLocalEnvironment\w*)$/);
    if (!made) return undefined;
    const { file, first } = made;
    const { last } = file.expressionFrom(first);
    if (file.at(first - 3) !== "=" || file.at(last + 1) !== ";") return undefined;
    const [indent] = /^[ \t]*/.exec(file.text.split("\n")[file.tokens[first - 4]!.line - 1]!)!;
    return appending(
      { ...made, last: last + 1 },
      `\n${indent}${file.at(first - 4)}.enableCheckpointing(${this.millis});`,
    );
  }

  private onLine(name: RegExp, line: number | undefined, edit: (call: Call) => Replacement | undefined): Replacements {
    const calls = this.program
      .callsOnLine(name, line)
      .filter(({ file, first, args }) => args[0] && file.at(first - 2) !== "Math");
    return [calls.length === 1 ? edit(calls[0]!) : undefined];
  }

  /**
   * Edits the strategies on these lines. A strategy is in an assigner's arguments, or in what those name. A strategy
   * that is passed around in other ways is found only if it is the only one in its file.
   */
  private inStrategies(lines: readonly (number | undefined)[], edit: (range: Range) => Replacement[]): Replacements {
    return lines.flatMap((line) => {
      const assigners = this.program.callsOnLine(ASSIGNERS, line);
      const found = assigners.flatMap(({ name, args }) =>
        this.program.search(name === "fromSource" ? args.slice(1, 2) : args, edit),
      );
      if (found.length > 0) return found;
      const file = this.program.files.findLast(({ linesBefore }) => linesBefore < (line ?? 1))!;
      const inFile = callsIn(file.whole, STRATEGIES).length === 1 ? edit(file.whole) : [];
      return inFile.length > 0 ? inFile : [undefined];
    });
  }

  private length(lengthClass: LengthClass, place: Range): string {
    return `${this.imports.nameOf(LENGTH_CLASSES[lengthClass], place)}.${lengthCall(this.millis, lengthClass)}`;
  }

  /** The class in which an argument gives its length of time, or else the one that its file uses for windows. */
  private lengthClassOf(argument: Range): LengthClass {
    const named = ({ file, first, last }: Range): LengthClass[] =>
      file.tokens.slice(first, last + 1).flatMap(({ text }) => (text === "Time" || text === "Duration" ? text : []));
    return (
      this.program.search([argument], named)[0] ?? (isImported(LENGTH_CLASSES.Time, argument) ? "Time" : "Duration")
    );
  }

  /** A variable that nothing else uses gets the new value itself. */
  private setLength(argument: Range, lengthClass = this.lengthClassOf(argument)): Replacement {
    const range = this.program.soleDefinitionOf(argument) ?? argument;
    const [call] = callsIn(range, /^[a-z]/);
    const qualifier = call && textOf({ ...range, last: call.first - 1 });
    if (!call || call.last !== range.last || !/^(?:\w+\.)*(?:Time|Duration)\.$/.test(qualifier!)) {
      return replacing(range, this.length(lengthClass, range));
    }
    const own = qualifier!.endsWith("Time.") ? "Time" : "Duration";
    const unit = UNITS.find((each) => each[own] === call.name);
    const amount =
      unit && call.args[0] && this.millis % unit.millis === 0 && this.program.soleDefinitionOf(call.args[0]);
    return amount && /^\d[\d_]*[lL]?$/.test(textOf(amount))
      ? setNumber(amount, this.millis / unit.millis)
      : replacing(call, lengthCall(this.millis, own));
  }

  private setBound(call: Call): Replacement[] {
    const { file, first, name, args } = call;
    const nameOnly = { ...call, last: first };
    if (name === "forMonotonousTimestamps") {
      const isQualified = /^(?:\.|>+)$/.test(file.at(first - 1));
      const owner = isQualified
        ? ""
        : `${this.imports.nameOf("org.apache.flink.api.common.eventtime.WatermarkStrategy", call)}.`;
      return [replacing(call, `${owner}forBoundedOutOfOrderness(${this.length("Duration", call)})`)];
    }
    if (name === "AscendingTimestampExtractor") {
      const [method] = callsIn(file.expressionFrom(call.last + 1), /^extractAscendingTimestamp$/);
      if (!method || file.at(first - 1) !== "new") return [];
      return [
        replacing(nameOnly, this.imports.nameOf(EXTRACTOR, call)),
        replacing({ ...call, first: call.last }, `${this.length("Time", call)})`),
        replacing({ ...method, last: method.first }, "extractTimestamp"),
      ];
    }
    if (args.length !== 1) return [];
    if (name === "Watermark") return this.setHandwrittenBound(args[0]!);
    if (name !== "super") return [this.setLength(args[0]!, name.endsWith("Extractor") ? undefined : "Duration")];
    const parent = file.tokens.findLastIndex(({ text }, place) => place < first && text === "extends");
    if (!file.at(parent + 1).startsWith("BoundedOutOfOrderness")) return [];
    const given = this.argumentFor(args[0]!, file.at(parent - 1));
    return [this.setLength(given ?? args[0]!)];
  }

  /** The argument that a class's only use passes for one of its constructor's parameters. */
  private argumentFor(parameter: Range, className: string): Range | undefined {
    const { file, first } = parameter;
    const name = { test: (text: string) => text === className };
    const constructor = callsIn({ file, first: 0, last: first }, name).at(-1);
    const place = constructor?.args.findIndex(({ last }) => file.at(last) === textOf(parameter)) ?? -1;
    const uses = this.program.files
      .flatMap((each) => (each.text.includes(className) ? callsIn(each.whole, name) : []))
      .filter((call) => call.file.at(call.first - 1) === "new");
    return uses.length === 1 ? uses[0]!.args[place] : undefined;
  }

  /**
   * Sets the bound in `new Watermark(latest - bound - 1)`, where the bound is a number or a variable that holds a
   * number.
   */
  private setHandwrittenBound({ file, first, last }: Range): Replacement[] {
    const place = file.tokens.findIndex(({ text }, each) => each >= first && each < last && text === "-") + 1;
    if (place === 0 || file.at(place) === "1") return [];
    const value = this.program.definitionOf(file, place) ?? { file, first: place, last: place };
    const isWhole = place === last || file.at(place + 1) === "-";
    return isWhole && /^\d[\d_]*[lL]?(?:\*\d[\d_]*[lL]?)*$/.test(textOf(value)) ? [setNumber(value, this.millis)] : [];
  }

  private setIdleness(strategy: Call): Replacement[] {
    const [timeout] = strategy.file.chainAfter(strategy).find(({ name }) => name === "withIdleness")?.args ?? [];
    if (timeout) return [this.setLength(timeout, "Duration")];
    return this.extend(strategy, `withIdleness(${this.length("Duration", strategy)})`);
  }

  /** Sets watermark alignment. If the program has a group already, the other sources join it. */
  private setAlignment(strategy: Call): Replacement[] {
    const method = /^withWatermarkAlignment$/;
    const [, drift] = strategy.file.chainAfter(strategy).find(({ name }) => method.test(name))?.args ?? [];
    if (drift) return [this.setLength(drift, "Duration")];
    const named = this.program.files
      .flatMap(({ whole }) => callsIn(whole, method))
      .flatMap(({ args }) => args[0] ?? []);
    const group = named.map(textOf).find((name) => name.startsWith('"')) ?? `"${ALIGNMENT_GROUP}"`;
    return this.extend(strategy, `withWatermarkAlignment(${group}, ${this.length("Duration", strategy)})`);
  }

  private extend(strategy: Call, call: string): Replacement[] {
    const { file, first } = strategy;
    const chain = file.chainAfter(strategy);
    const addition = chained(strategy, call);
    // Java infers the type of the records only for the last call of a chain.
    const type = chain.length === 0 && file.at(first - 1) === "." ? this.recordTypeAt(strategy) : undefined;
    return type ? [addition, appending({ ...strategy, last: first - 1 }, type)] : [addition];
  }

  /** The type arguments of the source that is read in a statement, or of the variable that it declares. */
  private recordTypeAt({ file, first }: Range): string | undefined {
    const startOf = (place: number): number =>
      file.tokens.findLastIndex(({ text }, each) => each < place && /^[;{}]$/.test(text)) + 1;
    const [source] = callsIn({ file, first: startOf(first), last: first }, /^fromSource$/)[0]?.args ?? [];
    const declared = source && source.first === source.last ? this.program.definitionOf(file, source.first) : undefined;
    const end = declared?.file === file ? declared.first : first;
    const text = file.text.slice(file.tokens[startOf(end)]!.start, file.tokens[end]!.start);
    return /^[\w\s]+(<[^=]*>)\s*\w+\s*=/.exec(text)?.[1];
  }

  private setLateness(window: Call): Replacement | undefined {
    const { file } = window;
    const chain = file.chainAfter(window);
    const equals = file.tokens.findLastIndex(({ text }, place) => place < window.first && text === "=");
    const isKept =
      file.at((chain.at(-1) ?? window).last + 1) === ";" &&
      chain.every(({ name }) => /^(?:trigger|evictor|sideOutputLateData|allowedLateness)$/.test(name));
    // A lateness that is set on a variable later would override one in the chain.
    const later = callsIn({ ...file.whole, first: window.last }, /^[a-z]/)
      .filter(({ first }) => isKept && file.at(first - 1) === "." && file.at(first - 2) === file.at(equals - 1))
      .flatMap((call) => [call, ...file.chainAfter(call)]);
    const next = chain.findIndex(({ name }) => WINDOWS.test(name));
    const [lateness] =
      [...(next < 0 ? chain : chain.slice(0, next)), ...later].findLast(({ name }) => name === "allowedLateness")
        ?.args ?? [];
    if (lateness) return this.setLength(lateness);
    return chained(window, `allowedLateness(${this.length(this.lengthClassOf(window.args[0]!), window)})`);
  }

  private setOffset(window: Call): Replacement | undefined {
    const isAssigner = ({ file, first }: Call): boolean => /^(?:Tumbling|Sliding)\w+Windows$/.test(file.at(first - 2));
    const [assigner, other] = this.program.search(window.args, (range) => callsIn(range, /^of$/).filter(isAssigner));
    const lengths = assigner?.file.at(assigner.first - 2).startsWith("Sliding") ? 2 : 1;
    if (!assigner || other || assigner.args.length !== lengths) return undefined;
    return appending(assigner.args.at(-1)!, `, ${this.length(this.lengthClassOf(assigner.args[0]!), assigner)}`);
  }
}

/** A `Long` needs its suffix, whatever the value. */
function setNumber(range: Range, value: number): Replacement {
  return replacing(range, /l/i.test(textOf(range)) ? `${value}L` : integerLiteral(value));
}

/** Adds a call after another, on its own line if the other call has its own line. */
function chained(call: Call, addition: string): Replacement {
  const { text, tokens } = call.file;
  const dot = tokens.findLastIndex((token, place) => place < call.first && token.text === ".");
  const gap = dot > 0 ? text.slice(tokens[dot - 1]!.end, tokens[dot]!.start) : "";
  return appending(call, `${/\r?\n[ \t]*$/.exec(gap)?.[0] ?? ""}.${addition}`);
}

/** Takes a call out of its chain, with its line if it has one to itself. */
function removal(call: Call): Replacement {
  const { start, end } = replacing({ ...call, first: call.first - 1 }, "");
  const before = call.file.text.slice(0, start - call.file.offset);
  const kept = before.trimEnd();
  // What follows must not end up in a comment.
  const followsComment = kept.length > call.file.tokens[call.first - 2]!.end;
  return { start: followsComment ? start : start - (before.length - kept.length), end, text: "" };
}
