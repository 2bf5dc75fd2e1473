import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type { ClassDeclaration, FieldDeclaration, MethodDeclaration } from "../ast.ts";
import { MOST_LOMBOK_MEMBERS } from "../limits.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import type { LombokNames, Usage } from "./annotations.ts";
import { membersFrom, nullCheck, typeArgumentsText, typeText } from "./generate.ts";

/** A class that Lombok is adding to. */
export class Target {
  constructor(
    readonly declaration: ClassDeclaration,
    readonly names: LombokNames,
    /** The enclosing class. */
    readonly outer?: Target,
  ) {}

  get name(): string {
    return this.declaration.name;
  }

  /** The class's name as `toString` shows it: `Job.Reading`. */
  get nestedName(): string {
    return this.outer ? `${this.outer.nestedName}.${this.name}` : this.name;
  }

  get type(): string {
    return this.name + typeArgumentsText(this.declaration.typeParameters);
  }

  get fields(): FieldDeclaration[] {
    const { components, members } = this.declaration;
    return [
      ...components.map((component): FieldDeclaration => ({ ...component, kind: "field", modifiers: ["final"] })),
      ...members.filter((member) => member.kind === "field"),
    ];
  }

  /** The fields that an annotation on the class applies to. */
  get instanceFields(): FieldDeclaration[] {
    return this.fields.filter(({ name, modifiers }) => !modifiers.includes("static") && !name.startsWith("$"));
  }

  /** The fields that an all-arguments constructor sets. */
  get settableFields(): FieldDeclaration[] {
    return this.instanceFields.filter(({ modifiers, initializer }) => !modifiers.includes("final") || !initializer);
  }

  /** The first of these annotations that the class has. */
  find(...annotations: string[]): Usage | undefined {
    return annotations.map((name) => this.names.find(this.declaration, name)).find(Boolean);
  }

  /** Lombok leaves out a method if there is one of its name, in any case, that takes as many arguments. */
  method(names: readonly string[], count: number): MethodDeclaration | undefined {
    return this.declaration.members
      .filter((member) => member.kind === "method")
      .find(
        (method) =>
          names.some((name) => name.toLowerCase() === method.name.toLowerCase()) &&
          (method.parameters.at(-1)?.isVarargs
            ? count >= method.parameters.length - 1
            : count === method.parameters.length) &&
          !this.names.find(method, "Tolerate"),
      );
  }

  guard(field: Pick<FieldDeclaration, "name" | "type" | "annotations">): string {
    return this.names.isNonNull(field) ? nullCheck(field) : "";
  }

  /** Adds a method that returns what the field's initializer gives. */
  addInitializer(modifiers: string, name: string, { type, initializer }: FieldDeclaration, usage: Usage): void {
    this.add(`${modifiers} ${typeText(type)} ${name}() { ${typeText(type)} value$; return value$; }`, usage);
    Object.assign(this.method([name], 0)!.body!.statements[0]!, { initializer });
  }

  add(source: string, { span }: Usage): void {
    if (this.declaration.members.length > MOST_LOMBOK_MEMBERS) {
      throw new JavaSyntaxError(javaSyntaxMessages.lombokTooLarge(MOST_LOMBOK_MEMBERS), span);
    }
    for (const member of membersFrom(source, this.name, span)) this.declaration.members.push(member);
  }
}
