import type { ClassRegistry } from "../types/inference/class-registry.ts";
import type { Physical } from "../types/model/physical.ts";
import { Code, layoutOf } from "../types/code-generation.ts";
import { rowLayout } from "./binary-layout.ts";
import { BinaryRow } from "./binary-row.ts";
import { readRowCode, writeRowCode } from "./compile-binary-row.ts";
import { POJO_IS_NO_SUBCLASS, POJO_IS_NULL } from "./composite-serializers.ts";
import { createSerializer } from "./create-serializer.ts";
import type { DataInput } from "./data-input.ts";
import { BinarySection } from "./memory-segment.ts";
import type { Serializer } from "./serializer.ts";
import { LONGEST_SHORT, shortString, writeShortString } from "./short-strings.ts";

/**
 * A serializer for channels. It gives the same bytes as `createSerializer`, with code that is generated for the type.
 */
export interface CompiledSerializer extends Serializer {
  /**
   * Reads a value that a channel's sender wrote and that lies in one segment. It checks nothing, and takes no notes.
   */
  readInPlace(input: DataInput, view: DataView, at: number): unknown;
}

/** Statements that write or read the variable `name` at `at` in `view`, and move `at` on. */
interface Statements {
  write: string;
  read: string;
  /** How many bytes `write` puts into `view` by itself. */
  size: number;
}

const fixed = (size: number, write: string, read: string): Statements => ({
  size,
  write: `${write}; at += ${size};`,
  read: `${read}; at += ${size};`,
});

const FIXED: Partial<Record<Physical["kind"], (name: string) => Statements>> = {
  Integer: (name) => fixed(4, `view.setInt32(at, ${name})`, `${name} = view.getInt32(at)`),
  Boolean: (name) => fixed(1, `view.setUint8(at, ${name} ? 1 : 0)`, `${name} = view.getUint8(at) === 1`),
  Double: (name) => fixed(8, `view.setFloat64(at, ${name})`, `${name} = view.getFloat64(at)`),
  Long: (name) =>
    fixed(
      8,
      `if (typeof ${name} !== "number") view.setBigInt64(at, ${name});
       else view.setInt32(at, Math.floor(${name} / 2 ** 32)), view.setUint32(at + 4, ${name})`,
      `${name} = view.getInt32(at) * 2 ** 32 + view.getUint32(at + 4);
       if (Math.abs(${name}) >= 2 ** 53) ${name} = view.getBigInt64(at)`,
    ),
};

const FIND_ROOM = "output.reserve(size); view = output.view; at = output.length;";

export function compileSerializer(type: Physical, classes: ClassRegistry, segmentBytes = Infinity): CompiledSerializer {
  const code = new Code();

  function statementsFor(type: Physical, name: string): Statements {
    if (type.kind === "String") return forString(name);
    if (type.kind === "binaryRow") return forRow(type, name);
    const layout = layoutOf(type, classes);
    if (!layout) return FIXED[type.kind]?.(name) ?? delegated(type, name);
    const isTuple = !layout.prototype;
    const fields = layout.fields.map(({ key, type }) => {
      const field = code.variable();
      const own = statementsFor(type, field);
      const { write, read, size } = isTuple ? own : flagged(own, field, 1, 0);
      return { key, field, size, write: `const ${field} = ${name}[${key}]; ${write}`, read: `let ${field}; ${read}` };
    });
    const created = code.create(
      layout,
      fields.map(({ field }) => field),
    );
    if (!isTuple) fields.sort((a, b) => (JSON.parse(a.key) < JSON.parse(b.key) ? -1 : 1));
    const statements = {
      write: fields.map(({ write }) => write).join("\n"),
      read: `${fields.map(({ read }) => read).join("\n")} ${name} = ${created};`,
      size: fields.reduce((sum, { size }) => sum + size, 0),
    };
    return isTuple ? statements : flagged(statements, name, POJO_IS_NULL, POJO_IS_NO_SUBCLASS);
  }

  function delegated(type: Physical, name: string): Statements {
    const part = code.refer(createSerializer(type, classes, segmentBytes));
    return {
      size: 0,
      write: `output.length = at; ${part}.serialize(${name}, output); ${FIND_ROOM}`,
      read: `input.offset = at; ${name} = ${part}.deserialize(input); at = input.offset;`,
    };
  }

  function forString(name: string): Statements {
    const { write, read } = delegated({ kind: "String" }, name);
    return {
      size: 1 + LONGEST_SHORT,
      write: `length = ${code.refer(writeShortString)}(view, at + 1, ${name});
        if (length >= 0) view.setUint8(at, length + 1), at += 1 + length; else { ${write} }`,
      read: `length = view.getUint8(at) - 1;
        if (length >= 0 && (${name} = ${code.refer(shortString)}(view, at + 1, length)) !== undefined) at += 1 + length;
        else { ${read} }`,
    };
  }

  function forRow(type: Extract<Physical, { kind: "binaryRow" }>, name: string): Statements {
    const general = delegated(type, name);
    const fitsInSegment = rowLayout(type.row.fields.length).size <= segmentBytes;
    const section = `new ${code.refer(BinarySection)}(input.segment.alone, at + 4, length)`;
    const inPlace = `${name} = new ${code.refer(BinaryRow)}(${section}, ${code.refer(type.row)});`;
    // SQL sends only the columns that it will read, so decoding them all at once is quicker than one at a time.
    const read = type.row.isSql ? readRowCode(code, type.row, name, inPlace) : inPlace;
    return {
      ...general,
      ...(fitsInSegment && writeRowCode(code, type.row, name, general.write)),
      read: `length = view.getInt32(at); ${read} at += 4 + length;`,
    };
  }

  const { write, read, size } = statementsFor(type, "value");
  const general = createSerializer(type, classes, segmentBytes);
  const compiled = code.compile<Omit<CompiledSerializer, "deserialize">>(`{
    serialize(value, output) { const size = ${size}; let view, at, length; ${FIND_ROOM} ${write} output.length = at; },
    readInPlace(input, view, at) { let value, length; ${read} input.offset = at; return value; },
  }`);
  return Object.assign(compiled, { deserialize: (input: DataInput) => general.deserialize(input) });
}

/** Puts a byte in front that says whether the value is null. */
function flagged({ write, read, size }: Statements, name: string, ifNull: number, otherwise: number): Statements {
  return {
    size: size + 1,
    write: `if (${name} === null) view.setUint8(at++, ${ifNull}); else { view.setUint8(at++, ${otherwise}); ${write} }`,
    read: `if (view.getUint8(at++) === ${ifNull}) ${name} = null; else { ${read} }`,
  };
}
