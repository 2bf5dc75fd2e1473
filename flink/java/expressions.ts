import type { Choices } from "../random/choices.ts";
import type { Generator } from "./generator.ts";

const INTEGRAL = ["byte", "short", "char", "int", "long"] as const;
const NUMERIC = [...INTEGRAL, "float", "double"] as const;
type Numeric = (typeof NUMERIC)[number];

/** Mostly the edges of each type, and of what a double holds exactly. */
const LITERALS: Record<Numeric, string[]> = {
  byte: ["0", "1", "-1", "127", "-128", "77"].map((digits) => `(byte) ${digits}`),
  short: ["0", "2", "-3", "32767", "-32768", "300"].map((digits) => `(short) ${digits}`),
  char: ["'a'", "'0'", "'Z'", "'\\0'", "'\\uffff'", "'\\u4e2d'"],
  int: "0 1 -1 2 7 -13 31 32 33 64 127 128 1000 46341 16777217 0x7fffffff 0x80000000 -2147483647 0b1011 017".split(" "),
  long: [
    ..."0L 1L -1L 3L -10L 63L 1000L 4294967296L 2147483648L 1700000000123L 3037000500L 94906267L".split(" "),
    ..."9007199254740991L 9007199254740992L -9007199254740993L 0x7fffffffffffffffL 0x8000000000000000L".split(" "),
    "1234567890123456789L",
  ],
  float: "0f -0f 1f 0.1f -2.5f 1e10f 16777216f 3.4e38f 1.4e-45f 0.001f Float.NaN".split(" "),
  double: [
    ..."0.0 -0.0 1.0 0.1 -7.75 1e7 1e-3 2.5 1e308 4.9e-324 9.223372036854776E18 2147483647.5".split(" "),
    ...["Double.NaN", "Double.NEGATIVE_INFINITY"],
  ],
};

const BOXES = {
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
};

/** Overloads show an expression's static type. */
export const SHOWING = [...NUMERIC, "boolean", "Object"]
  .map((type) => {
    const value = type === "char" ? "(int) value" : "value";
    return `static void show(${type} value) { System.out.println("${type} " + ${value}); }`;
  })
  .concat('static int noted(int value) { System.out.print(value + " "); return value; }')
  .concat(
    `static class Holder { ${NUMERIC.map((type) => `${type} ${type}Field; static ${type} ${type}Static;`).join(" ")} }`,
  )
  .join("\n");

/** Expressions over a local, a box, a field, a static field and an array of each numeric type. */
export class ExpressionMaker {
  constructor(private readonly choices: Choices) {}

  declarations(): string {
    const variables = NUMERIC.map((type) => {
      const value = (): string => this.choices.pick(...LITERALS[type]);
      return [
        `${type} ${type}Local = ${value()}; ${BOXES[type]} ${type}Box = ${value()};`,
        `${type}[] ${type}Array = {${value()}, ${value()}};`,
        `holder.${type}Field = ${value()}; Holder.${type}Static = ${value()};`,
      ].join(" ");
    });
    return ['Holder holder = new Holder(); boolean flag = false; String text = "";', ...variables].join("\n");
  }

  showVariables(): string {
    const names = NUMERIC.flatMap((type) => [`${type}Local`, `${type}Box`, `holder.${type}Field`, `${type}Array[1]`]);
    return `show(${names.map((name) => `"," + +${name}`).join(" + ")} + flag + text.hashCode());`;
  }

  any(depth: number): string {
    return this.choices.pick(this.number, this.number, this.number, this.condition, this.text).call(this, depth);
  }

  integer(depth: number): string {
    return `((int) (${this.number(depth)} + 0))`;
  }

  number(depth: number, types: readonly Numeric[] = NUMERIC): string {
    const { choices } = this;
    const type = choices.pick(...types);
    if (depth <= 0) return choices.chance(0.4) ? `(${choices.pick(...LITERALS[type])})` : this.variable(type, 0);
    const same = (): string => this.number(depth - choices.integer(1, 2), types);
    const whole = (): string => this.number(depth - 1, INTEGRAL);
    const arithmetic = (): string => `(${same()} ${choices.pick("+", "-", "*", "/", "%")} ${same()})`;
    return choices.pick(
      arithmetic,
      arithmetic,
      () => `(${whole()} ${choices.pick("&", "|", "^", "<<", ">>", ">>>")} ${whole()})`,
      () => choices.pick(`(-${same()})`, `(+${same()})`, `(~${whole()})`),
      () => `((${type}) +${this.number(depth - 1)})`,
      () => `(${this.condition(depth - 1)} ? ${same()} : ${same()})`,
      () => `(${this.change(depth - 1, type)})`,
      () => `noted(${this.integer(depth - 1)})`,
      () => `Math.${choices.pick("max", "min")}(${same()}, ${same()})`,
      () => this.variable(type, depth - 1),
      () =>
        `(switch (${this.integer(depth - 2)} & 3) { case 0, 2 -> +${same()}; default -> { yield +${same()}; } } + 0)`,
    )();
  }

  /** An assignment, an increment or a decrement. */
  change(depth: number, type = this.choices.pick(...NUMERIC)): string {
    const { choices } = this;
    const target = this.variable(type, depth - 1);
    const assignment = (): string => `${target} = (${type}) +${this.number(depth)}`;
    const step = (): string => choices.pick(`${target}++`, `${target}--`, `++${target}`, `--${target}`);
    // A compound assignment does not narrow before it boxes.
    if (target.endsWith("Box")) return choices.pick(assignment, step)();
    const compound = (): string => `${target} ${choices.pick("+", "-", "*", "/", "%")}= ${this.number(depth)}`;
    const bitwise = (): string =>
      `${target} ${choices.pick("&", "|", "^", "<<", ">>", ">>>")}= ${this.number(depth, INTEGRAL)}`;
    return choices.pick(assignment, step, compound, type === "float" || type === "double" ? compound : bitwise)();
  }

  condition(depth: number): string {
    const { choices } = this;
    const operator = choices.pick("<", "<=", ">", ">=", "==", "!=");
    const comparison = (): string => `(+${this.number(depth - 1)} ${operator} ${this.number(depth - 1)})`;
    if (depth <= 0) return choices.chance(0.3) ? "flag" : comparison();
    const inner = (): string => this.condition(depth - 1);
    return choices.pick(
      comparison,
      () => `(${inner()} ${choices.pick("&&", "||", "&", "|", "^", "==", "!=")} ${inner()})`,
      () => `(!${inner()})`,
      () => `(flag ${choices.pick("=", "^=", "|=", "&=")} ${inner()})`,
      () => `((Object) ${this.number(depth - 1)} instanceof ${choices.pick("Number", ...Object.values(BOXES))})`,
      () => `${choices.pick(...NUMERIC)}Box.equals(${this.number(depth - 1)})`,
    )();
  }

  /** Prints a text's hash instead of the text, since a random character may not be printable. */
  text(depth: number): string {
    const parts = this.choices.several(0, 2, () => this.any(depth - 1));
    const joined = [this.number(depth - 1), this.number(depth - 1), '"|"', ...parts].join(" + ");
    return `(${this.choices.maybe(0.3, "text += ")}${joined}).hashCode()`;
  }

  private variable(type: Numeric, depth: number): string {
    const index = depth > 0 ? `${this.integer(depth)} ${this.choices.pick("& 1", "& 1", "% 3")}` : "1";
    const names = [
      `${type}Local`,
      `${type}Box`,
      `holder.${type}Field`,
      `Holder.${type}Static`,
      `${type}Array[${index}]`,
    ];
    return this.choices.pick(...names);
  }
}

export const expressions: Generator = {
  name: "expressions",
  members: SHOWING,
  makeCase(choices) {
    const maker = new ExpressionMaker(choices);
    const lines = choices.several(
      6,
      6,
      () => `try { show(${maker.any(choices.integer(1, 4))}); } catch (RuntimeException e) { show(e); }`,
    );
    return [maker.declarations(), ...lines, maker.showVariables()].join("\n");
  },
};
