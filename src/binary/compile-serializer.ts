import type { ClassRegistry } from "../types/class-registry.ts";
import type { Physical } from "../types/physical.ts";
import { compile, layoutOf } from "../types/straight-line.ts";
import { POJO_IS_NO_SUBCLASS, POJO_IS_NULL } from "./composite-serializers.ts";
import { createSerializer } from "./create-serializer.ts";
import type { DataInput } from "./data-input.ts";
import type { Serializer } from "./serializer.ts";
import { LONGEST_SHORT, shortString, writeShortString } from "./short-strings.ts";

/** For channels: the same bytes as from `createSerializer`, by code that is written out for the type. */
export interface CompiledSerializer extends Serializer {
  /** For a value that a channel's sender wrote, and that lies in one segment. It checks nothing, and takes no notes. */
  readInPlace(input: DataInput, view: DataView, at: number): unknown;
}

/** Statements that write or read the variable `name` at `at` in `view`, and move `at` on. */
interface Code {
  write: string;
  read: string;
  /** How many bytes `write` puts into `view` by itself. */
  size: number;
}

const fixed = (size: number, write: string, read: string): Code => ({
  size,
  write: `${write}; at += ${size};`,
  read: `${read}; at += ${size};`,
});

const FIXED: Partial<Record<Physical["kind"], (name: string) => Code>> = {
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

export function compileSerializer(type: Physical, classes: ClassRegistry, segmentBytes?: number): CompiledSerializer {
  const parts: unknown[] = [shortString, writeShortString];
  let names = 0;

  function codeFor(type: Physical, name: string): Code {
    const layout = layoutOf(type);
    if (!layout) return FIXED[type.kind]?.(name) ?? delegated(type, name);
    const { isTuple } = layout;
    const fields = layout.fields.map(({ key, type }) => {
      const field = `field${names++}`;
      const { write, read, size } = isTuple ? codeFor(type, field) : flagged(codeFor(type, field), field, 1, 0);
      return { key, field, size, write: `const ${field} = ${name}[${key}]; ${write}`, read: `let ${field}; ${read}` };
    });
    const members = fields.map(({ key, field }) => (isTuple ? field : `${key}: ${field}`)).join();
    if (!isTuple) fields.sort((a, b) => (JSON.parse(a.key) < JSON.parse(b.key) ? -1 : 1));
    const code = {
      write: fields.map(({ write }) => write).join("\n"),
      read: `${fields.map(({ read }) => read).join("\n")} ${name} = ${isTuple ? `[${members}]` : `{ ${members} }`};`,
      size: fields.reduce((sum, { size }) => sum + size, 0),
    };
    return isTuple ? code : flagged(code, name, POJO_IS_NULL, POJO_IS_NO_SUBCLASS);
  }

  function delegated(type: Physical, name: string): Code {
    const part = `part${parts.push(createSerializer(type, classes, segmentBytes)) - 1}`;
    const read = `input.offset = at; ${name} = ${part}.deserialize(input); at = input.offset;`;
    const readShort = `length = view.getUint8(at) - 1;
      if (length >= 0 && (${name} = part0(view, at + 1, length)) !== undefined) at += 1 + length; else { ${read} }`;
    const write = `output.length = at; ${part}.serialize(${name}, output); ${FIND_ROOM}`;
    const writeShort = `if ((length = part1(view, at + 1, ${name})) >= 0) view.setUint8(at, length + 1), at += 1 + length;
      else { ${write} }`;
    return type.kind === "String"
      ? { size: 1 + LONGEST_SHORT, write: writeShort, read: readShort }
      : { size: 0, write, read };
  }

  const { write, read, size } = codeFor(type, "value");
  const general = createSerializer(type, classes, segmentBytes);
  const compiled = compile<Omit<CompiledSerializer, "deserialize">>(
    `{
      serialize(value, output) { const size = ${size}; let view, at, length; ${FIND_ROOM} ${write} output.length = at; },
      readInPlace(input, view, at) { let value, length; ${read} input.offset = at; return value; },
    }`,
    parts,
  );
  return Object.assign(compiled, { deserialize: (input: DataInput) => general.deserialize(input) });
}

/** Puts a byte in front that says whether the value is null. */
function flagged({ write, read, size }: Code, name: string, ifNull: number, otherwise: number): Code {
  return {
    size: size + 1,
    write: `if (${name} === null) view.setUint8(at++, ${ifNull}); else { view.setUint8(at++, ${otherwise}); ${write} }`,
    read: `if (view.getUint8(at++) === ${ifNull}) ${name} = null; else { ${read} }`,
  };
}
