// Reads the Java signatures in which the library's classes are declared.

/** A name may be a class's, simple or qualified, a type variable's or a primitive's. */
export type TypeNotation =
  | { kind: "named"; name: string; args: TypeNotation[] }
  | { kind: "array"; element: TypeNotation }
  | { kind: "wildcard"; upper?: TypeNotation; lower?: TypeNotation };

export interface TypeParameterNotation {
  name: string;
  bounds: TypeNotation[];
}

export interface ClassHeader {
  kind: "class" | "interface" | "enum" | "annotation";
  /** The modifiers as written, except for `inner`, which marks a nested class that is not static. */
  modifiers: string[];
  /** The qualified name with dots throughout, as in `java.util.Map.Entry`. */
  name: string;
  typeParameters: TypeParameterNotation[];
  superclass?: TypeNotation;
  interfaces: TypeNotation[];
}

export interface Signature {
  kind: "field" | "method" | "constructor";
  modifiers: string[];
  name: string;
  typeParameters: TypeParameterNotation[];
  /** The last parameter is an array if the member takes varargs. */
  parameters: TypeNotation[];
  isVarargs: boolean;
  /** A field's type, or a method's result. It is `void` for a constructor. */
  type: TypeNotation;
  throws: TypeNotation[];
}

const MODIFIERS = new Set(["public", "protected", "private", "static", "final", "abstract", "default", "inner"]);
const TOKEN = /\.\.\.|\[\]|@?[\w$]+(?:\.[\w$]+)*|\S/g;
const VOID: TypeNotation = { kind: "named", name: "void", args: [] };

class SignatureReader {
  private readonly tokens: string[];
  private place = 0;

  constructor(private readonly text: string) {
    this.tokens = text.match(TOKEN) ?? [];
  }

  peek(ahead = 0): string | undefined {
    return this.tokens[this.place + ahead];
  }

  takes(token: string): boolean {
    return this.peek() === token && ++this.place > 0;
  }

  expect(token: string | undefined): void {
    if (this.tokens[this.place++] !== token) throw new SyntaxError(`${token ?? "The end"} is missing: ${this.text}`);
  }

  word(): string {
    return this.tokens[this.place++] ?? "";
  }

  list<T>(read: () => T, separator = ","): T[] {
    const items = [read()];
    while (this.takes(separator)) items.push(read());
    return items;
  }

  modifiers(): string[] {
    const modifiers: string[] = [];
    while (MODIFIERS.has(this.peek()!)) modifiers.push(this.word());
    return modifiers;
  }

  typeParameters(): TypeParameterNotation[] {
    return this.inAngles(() => ({ name: this.word(), bounds: this.takes("extends") ? this.list(this.type, "&") : [] }));
  }

  typesAfter(keyword: string): TypeNotation[] {
    return this.takes(keyword) ? this.list(this.type) : [];
  }

  readonly type = (): TypeNotation => {
    if (this.takes("?")) {
      if (this.takes("extends")) return { kind: "wildcard", upper: this.type() };
      return this.takes("super") ? { kind: "wildcard", lower: this.type() } : { kind: "wildcard" };
    }
    let type: TypeNotation = { kind: "named", name: this.word(), args: this.inAngles(this.type) };
    while (this.takes("[]")) type = { kind: "array", element: type };
    return type;
  };

  private inAngles<T>(read: () => T): T[] {
    if (!this.takes("<")) return [];
    const items = this.list(read);
    this.expect(">");
    return items;
  }
}

export function parseHeader(text: string): ClassHeader {
  const reader = new SignatureReader(text);
  const modifiers = reader.modifiers();
  const keyword = reader.word();
  const kind = (keyword === "@interface" ? "annotation" : keyword) as ClassHeader["kind"];
  const name = reader.word();
  const typeParameters = reader.typeParameters();
  const extended = reader.typesAfter("extends");
  const implemented = reader.typesAfter("implements");
  reader.expect(undefined);
  if (kind === "interface") return { kind, modifiers, name, typeParameters, interfaces: extended };
  const self: TypeNotation = { kind: "named", name, args: [] };
  const superclass = kind === "enum" ? { ...self, name: "java.lang.Enum", args: [self] } : extended[0];
  return { kind, modifiers, name, typeParameters, superclass, interfaces: implemented };
}

export function parseSignature(text: string): Signature {
  const reader = new SignatureReader(text);
  const modifiers = reader.modifiers();
  const typeParameters = reader.typeParameters();
  const isConstructor = reader.peek(1) === "(";
  const type = isConstructor ? VOID : reader.type();
  const name = reader.word();
  const hasParameters = reader.takes("(");
  let isVarargs = false;
  const readParameter = (): TypeNotation => {
    const element = reader.type();
    isVarargs = reader.takes("...");
    // A parameter's name is only for the reader.
    if (reader.peek() !== "," && reader.peek() !== ")") reader.word();
    return isVarargs ? { kind: "array", element } : element;
  };
  const parameters = hasParameters && reader.peek() !== ")" ? reader.list(readParameter) : [];
  if (hasParameters) reader.expect(")");
  const throws = reader.typesAfter("throws");
  reader.expect(undefined);
  const kind = isConstructor ? "constructor" : hasParameters ? "method" : "field";
  return { kind, modifiers, name, typeParameters, parameters, isVarargs, type, throws };
}

/** A type without its arguments or its package, such as `Entry[]`. */
export function erasedName(type: TypeNotation): string {
  if (type.kind === "array") return `${erasedName(type.element)}[]`;
  return type.kind === "named" ? type.name.slice(type.name.lastIndexOf(".") + 1) : "Object";
}
