import { typeMessages } from "../../messages/en/types.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { BASIC_KINDS, type BasicKind, LARGEST_TUPLE, type Physical } from "../model/physical.ts";
import { quote } from "../text/show.ts";

const PRIMITIVES = new Map<string, BasicKind>([
  ["boolean", "Boolean"],
  ["byte", "Byte"],
  ["short", "Short"],
  ["int", "Integer"],
  ["long", "Long"],
  ["float", "Float"],
  ["double", "Double"],
  ["char", "Character"],
]);

/** Reads a type as Java spells it, such as `Tuple2<String, List<int[]>>`. */
export function parseJavaType(text: string): Physical {
  const tokens = text.match(/\w+|\[\s*\]|\S/g) ?? [];
  const refuse = (problem: Message): never => {
    throw new CodedError(typeMessages.unreadable(quote(text), problem));
  };
  const takes = (token: string): boolean => tokens[0]?.[0] === token && tokens.shift() !== undefined;

  function next(): Physical {
    const name = tokens.shift() ?? refuse(typeMessages.endsTooSoon());
    const parts: Physical[] = [];
    if (takes("<")) {
      do parts.push(next());
      while (takes(","));
      if (!takes(">")) refuse(typeMessages.unclosed());
    }
    const primitive = parts.length === 0 ? PRIMITIVES.get(name) : undefined;
    let type = primitive
      ? takes("[")
        ? ({ kind: "primitiveArray", element: primitive } as const)
        : { kind: primitive }
      : named(name, parts);
    while (takes("[")) type = { kind: "objectArray", element: type };
    return type;
  }

  function named(name: string, parts: Physical[]): Physical {
    const [first, second] = parts as [Physical, Physical];
    if (parts.length === 0 && BASIC_KINDS.includes(name as BasicKind)) return { kind: name as BasicKind };
    if (parts.length > 0 && parts.length <= LARGEST_TUPLE && name === `Tuple${parts.length}`)
      return { kind: "tuple", fields: parts };
    if (parts.length === 1 && (name === "List" || name === "Set"))
      return { kind: name === "List" ? "list" : "set", element: first };
    if (parts.length === 2 && name === "Map") return { kind: "map", key: first, value: second };
    if (parts.length === 2 && name === "Either") return { kind: "either", left: first, right: second };
    if (name === "Row") return refuse(typeMessages.bareRow());
    return refuse(parts.length > 0 ? typeMessages.unknownGeneric(name, parts.length) : typeMessages.unknownName(name));
  }

  const type = next();
  return tokens.length > 0 ? refuse(typeMessages.unexpected(quote(tokens[0]))) : type;
}
