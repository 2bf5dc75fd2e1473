// The notation in which this folder says what Flink's and JavaScript's classes become. A member is written as
//
//     [static|abstract|overridable] name(Type name, Type...): Result [throws] [=> template]
//
// A single capital is a type variable, and `_` is any type. `time` is a long that may stand for an infinity, and `parsed` a
// double that was read from text. A type may end in `|null` or `|undefined`. Without a template, a call keeps its name and arguments. In one, `$this` is the receiver, `$0`
// an argument and `$*` all of them; `#T` is T's Java type, `@T` its TypeInformation, and `?T` a further argument with that,
// if erasure hides it. A template that starts with a dot is a call on the receiver.

export interface TypeNotation {
  name: string;
  args: TypeNotation[];
  absence?: "null" | "undefined";
}

export interface Parameter {
  type: TypeNotation;
  name: string;
  isRest: boolean;
}

export interface Member {
  name: string;
  modifier?: "static" | "abstract" | "overridable";
  /** Absent for a field. */
  parameters?: Parameter[];
  result: TypeNotation;
  throws: boolean;
  template?: string;
}

export interface ClassOptions {
  /** Its Java package, for the import. */
  from?: string;
  extends?: string[];
  /** A template for the class's Java name, if that differs. */
  javaName?: string;
  /** How a script's function or class can implement it. A lambda's type is an interface too. */
  form?: "lambda" | "interface" | "class";
  /** Whether each call of its methods starts a new line. */
  isChained?: boolean;
  /** A template for its TypeInformation, if it can be in a record. */
  information?: string;
  /** A template for members that Java needs and a script's subclass does not have. */
  adds?: string;
}

export interface LibraryClass extends Omit<ClassOptions, "extends"> {
  name: string;
  variables: string[];
  parents: TypeNotation[];
  members: Member[];
}

/** Splits at the commas that are outside angle brackets. */
function partsOf(list: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const letter of list) {
    depth += Number(letter === "<") - Number(letter === ">");
    if (letter === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

export function parseType(text: string): TypeNotation {
  const [, name, args = "", absence] = /^([\w.]+)(?:<(.*)>)?(?:\|(null|undefined))?$/.exec(text)!;
  return { name: name!, args: partsOf(args).map(parseType), absence: absence as TypeNotation["absence"] };
}

function parseParameter(text: string): Parameter {
  const [, type, rest, name = "value"] = /^(.*?)(\.\.\.)?(?: (\w+))?$/.exec(text)!;
  return { type: parseType(type!), name, isRest: rest !== undefined };
}

function parseMember(text: string): Member {
  const [, modifier, name, parameters, result, throws, template] =
    /^(?:(static|abstract|overridable) )?([\w.]+)(?:\((.*?)\))?: (.*?)( throws)?(?: => (.*))?$/s.exec(text)!;
  return {
    name: name!,
    modifier: modifier as Member["modifier"],
    parameters: parameters === undefined ? undefined : partsOf(parameters).map(parseParameter),
    result: parseType(result!),
    throws: throws !== undefined,
    template,
  };
}

export function declare(head: string, options: ClassOptions, ...members: string[]): LibraryClass {
  const { name, args } = parseType(head);
  return {
    ...options,
    name,
    variables: args.map((arg) => arg.name),
    parents: (options.extends ?? []).map(parseType),
    members: members.map(parseMember),
  };
}

export const isVariable = ({ name }: TypeNotation): boolean => /^[A-Z]$/.test(name);
