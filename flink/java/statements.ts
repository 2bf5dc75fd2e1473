import type { Choices } from "../random/choices.ts";
import { ExpressionMaker, SHOWING } from "./expressions.ts";
import type { Generator } from "./generator.ts";

const EXCEPTIONS = [
  "IllegalStateException",
  "IllegalArgumentException",
  "NumberFormatException",
  "ArithmeticException",
];

const RESOURCE = `
enum Light { RED, AMBER, GREEN }
record Door(int number, boolean jams) implements AutoCloseable {
  public void close() { show("close " + this); if (jams) throw new IllegalStateException("jam " + number); }
}
static void showCaught(Exception e) { show(e + " " + Arrays.toString(e.getSuppressed())); }`;

/** Every loop has a few rounds. Every jump is conditional, so that no statement is unreachable. */
class StatementMaker {
  private count = 0;

  constructor(
    private readonly choices: Choices,
    private readonly expressions: ExpressionMaker,
  ) {}

  block(depth: number, jumps: string[]): string {
    return `{\n${this.choices.several(1, 3, () => this.statement(depth - 1, jumps)).join("\n")}\n}`;
  }

  private statement(depth: number, jumps: string[]): string {
    const { choices, expressions } = this;
    const id = this.count++;
    const simple = [
      () => `show("at ${id}");`,
      () => `${expressions.change(1)};`,
      () => `if (${expressions.condition(1)}) ${choices.pick(...jumps)};`,
      () => `if (${expressions.condition(0)}) throw new ${choices.pick(...EXCEPTIONS)}("from ${id}");`,
    ];
    if (depth <= 0) return choices.pick(...simple)();
    const block = (...more: string[]): string => this.block(depth, [...jumps, ...more, ...more]);
    return choices.pick(
      ...simple.slice(0, 3),
      () => `if (${expressions.condition(1)}) ${block()}${choices.chance(0.5) ? ` else ${block()}` : ""}`,
      () => this.loop(id, block("break", "continue", `break l${id}`, `continue l${id}`)),
      () => `l${id}: ${block(`break l${id}`)}`,
      () => this.choice(() => block("break")),
      () => this.attempt(id, block),
      () => this.attempt(id, block),
    )();
  }

  private loop(id: number, body: string): string {
    const i = `i${id}`;
    return this.choices.pick(
      `l${id}: for (int ${i} = 0; ${i} < 3; ${i}++, intLocal += ${i}) ${body}`,
      `int ${i} = 0; l${id}: while (${i}++ < 2) ${body}`,
      `int ${i} = 0; l${id}: do ${body} while (noted(++${i}) < 2);`,
      `l${id}: for (long ${i} : intArray) { show(${i}); ${body} }`,
      `l${id}: for (double ${i} : List.of(1, 2)) { show(${i}); ${body} }`,
    );
  }

  private choice(block: () => string): string {
    const { choices } = this;
    const place = `(${this.expressions.integer(1)} & 127) % 3`;
    const [selector, ...labels] = choices.pick(
      [place, "0", "1", "2"],
      [`(char) ('a' + ${place})`, "'a'", "98", "'c'"],
      [`"k" + ${place}`, '"k0"', '"k1"', '"k2"'],
      [`Light.values()[${place}]`, "RED", "AMBER", "GREEN"],
    );
    const heads = labels.filter(() => choices.chance(0.7)).map((label) => `case ${label}`);
    heads.splice(choices.integer(0, heads.length), 0, "default");
    const hasArrows = choices.chance(0.4);
    const cases = heads.map((head) =>
      hasArrows ? `${head} -> ${block()}` : `${head}: ${block()} ${choices.maybe(0.5, "break;")}`,
    );
    return `switch (${selector}) {\n${cases.join("\n")}\n}`;
  }

  private attempt(id: number, block: () => string): string {
    const { choices } = this;
    const doors = choices.several(0, 2, (place) => `Door d${id}_${place} = new Door(${place}, ${choices.chance(0.3)})`);
    const caught = choices.pick(...EXCEPTIONS, "RuntimeException", "IllegalStateException | ArithmeticException");
    const handler = choices.chance(0.6) ? ` catch (${caught} e${id}) { showCaught(e${id}); ${block()} }` : "";
    const finalizer = !handler || choices.chance(0.4) ? ` finally ${block()}` : "";
    return `try ${doors.length > 0 ? `(${doors.join("; ")}) ` : ""}${block()}${handler}${finalizer}`;
  }
}

export const statements: Generator = {
  name: "statements",
  members: SHOWING + RESOURCE,
  makeCase(choices) {
    const expressions = new ExpressionMaker(choices);
    const maker = new StatementMaker(choices, expressions);
    const parts = choices.several(
      2,
      2,
      () => `try ${maker.block(3, ["return"])} catch (Exception e) { showCaught(e); }`,
    );
    return `${expressions.declarations()}\ntry {\n${parts.join("\n")}\n} finally { ${expressions.showVariables()} }`;
  },
};
