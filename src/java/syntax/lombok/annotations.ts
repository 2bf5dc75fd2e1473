import type { Span } from "../../../messages/span.ts";
import type { Annotation, AnnotationValue, CompilationUnit } from "../ast.ts";

/** One of Lombok's annotations where it is used. */
export class Usage {
  constructor(private readonly annotation: Annotation) {}

  get span(): Span {
    return this.annotation.span;
  }

  /** The literals of an argument, and the names of its enum constants. */
  list(name: string): unknown[] | undefined {
    const given = this.annotation.arguments.find((argument) => argument.name === name);
    return given && [given.value].flat().map(plainValue);
  }

  text(name: string): string | undefined {
    const [value] = this.list(name) ?? [];
    return typeof value === "string" ? value : undefined;
  }

  flag(name: string): boolean | undefined {
    const [value] = this.list(name) ?? [];
    return typeof value === "boolean" ? value : undefined;
  }

  /** The modifier that an `AccessLevel` stands for, or undefined for `NONE`, which asks for no member. */
  access(name: string, otherwise = "PUBLIC"): string | undefined {
    const level = this.text(name) ?? otherwise;
    if (level === "NONE") return undefined;
    return /^(?:PUBLIC|PROTECTED|PRIVATE)$/.test(level) ? level.toLowerCase() : "";
  }
}

function plainValue(value: AnnotationValue): unknown {
  if (Array.isArray(value)) return undefined;
  if (value.kind === "literal") return value.value;
  if (value.kind === "unary" && value.operator === "-") return -Number(plainValue(value.operand));
  return value.kind === "name" || value.kind === "fieldAccess" ? value.name : undefined;
}

export interface Annotated {
  annotations: readonly Annotation[];
}

/** Tells Lombok's names from others in one file. Pasted code may have lost its imports, so those only rule names out. */
export class LombokNames {
  /** The qualified name of each class that the file imports or declares, by its simple name. */
  private readonly known = new Map<string, string>();

  constructor({ imports, types }: CompilationUnit) {
    for (const { name } of types) this.known.set(name, name);
    for (const { name, onDemand } of imports) if (!onDemand) this.known.set(name.split(".").at(-1)!, name);
  }

  /** The name within Lombok, such as `Builder.Default`, if the written one can be Lombok's. */
  resolve(written: string): string | undefined {
    const [first, ...rest] = written.split(".");
    const imported = this.known.get(first!);
    const name = [imported ?? first, ...rest].join(".");
    if (name.startsWith("lombok.")) return name.replace(/^(?:[a-z][a-z\d]*\.)+(?=.)/, "");
    return imported ? undefined : name;
  }

  find(node: Annotated | undefined, name: string): Usage | undefined {
    const annotation = node?.annotations.find((each) => this.resolve(each.name) === name);
    return annotation && new Usage(annotation);
  }

  /** On a field, Lombok also honours the annotations of some other libraries. */
  isNonNull({ annotations }: Annotated): boolean {
    const hasJetBrains = this.known.get("NotNull") === "org.jetbrains.annotations.NotNull";
    return annotations.some(({ name }) => /(?:^|\.)Non[Nn]ull$/.test(name) || (hasJetBrains && name === "NotNull"));
  }
}
