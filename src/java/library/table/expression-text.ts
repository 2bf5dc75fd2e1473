import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import { quoteString } from "../../../sql/syntax/keywords.ts";
import { quote } from "../../../types/text/show.ts";
import { JavaArray } from "../../runtime/array.ts";
import { aliased, BOUNDS, METHODS } from "./expression-methods.ts";
import { type ApiExpression, applied, callOf, column, constant } from "./expressions.ts";

// Until Flink 1.14, expressions could be text, as in "id, temp.avg as mean" or "10.seconds".

const TOKEN = /'(?:[^']|'')*'|"[^"]*"|\d+(?:\.\d+)?L?|[\p{L}_$][\p{L}\p{N}_$]*|===?|!==?|<>|[<>]=?|&&|\|\||\S/gu;
const DEEPEST = 100;

/** The precedence levels, from the loosest to the tightest. */
const OPERATORS: Record<string, string>[] = [
  { "||": "OR" },
  { "&&": "AND" },
  { "===": "=", "==": "=", "=": "=", "!==": "<>", "!=": "<>", "<>": "<>", "<": "<", "<=": "<=", ">": ">", ">=": ">=" },
  { "+": "+", "-": "-" },
  { "*": "*", "/": "/", "%": "%" },
];

class ExpressionReader {
  private readonly tokens: string[];
  private place = 0;
  private depth = 0;

  constructor(private readonly text: string) {
    this.tokens = text.match(TOKEN) ?? [];
  }

  readAll(): ApiExpression[] {
    const list = this.list();
    return this.place < this.tokens.length ? this.fail() : list;
  }

  private fail(): never {
    throw new CodedError(
      javaConnectorMessages.badTableExpression(quote(this.text), quote(this.tokens[this.place] ?? "")),
    );
  }

  private takes(token: string): boolean {
    return this.tokens[this.place]?.toLowerCase() === token && ++this.place > 0;
  }

  private name(): string {
    return /^[\p{L}_$]/u.test(this.tokens[this.place] ?? "") ? this.tokens[this.place++]! : this.fail();
  }

  private list(): ApiExpression[] {
    const items = [this.item()];
    while (this.takes(",")) items.push(this.item());
    return items;
  }

  /** What follows an opening bracket. */
  private bracketed(): ApiExpression[] {
    if (this.takes(")")) return [];
    if (++this.depth > DEEPEST) this.fail();
    const items = this.list();
    this.depth--;
    return this.takes(")") ? items : this.fail();
  }

  private item(): ApiExpression {
    const value = this.operation(0);
    if (!this.takes("as")) return value;
    return aliased(
      value,
      this.takes("(") ? this.bracketed().map((each) => each.outputName ?? this.fail()) : [this.name()],
    );
  }

  private operation(level: number): ApiExpression {
    const operators = OPERATORS[level];
    if (!operators) return this.suffixed();
    let left = this.operation(level + 1);
    while (Object.hasOwn(operators, this.tokens[this.place] ?? ""))
      left = applied(`($0 ${operators[this.tokens[this.place++]!]} $1)`, [left, this.operation(level + 1)]);
    return left;
  }

  private suffixed(): ApiExpression {
    const prefix = this.takes("!") ? "(NOT $0)" : this.takes("-") ? "(-$0)" : undefined;
    let value = this.primary();
    while (this.takes(".")) {
      const name = this.name();
      value = this.call(name, [value, ...(this.takes("(") ? this.bracketed() : [])]);
    }
    if (this.takes("over")) value = this.call("over", [value, column(this.name())]);
    return prefix ? applied(prefix, [value]) : value;
  }

  private call(name: string, [self, ...args]: ApiExpression[]): ApiExpression {
    if (name === "as" && self)
      return aliased(
        self,
        args.map((each) => each.outputName ?? this.fail()),
      );
    const method = self && METHODS.get(`${name}/${args.length}`);
    return method ? method(self, ...args) : callOf(name, self ? [self, ...args] : []);
  }

  private primary(): ApiExpression {
    if (this.takes("*")) return column("*");
    if (this.takes("(")) return this.bracketed()[0] ?? this.fail();
    const token = this.tokens[this.place] ?? "";
    if (/^(\d|'.|".)/.test(token)) this.place++;
    if (/^\d/.test(token)) {
      const sql = token.endsWith("L")
        ? `CAST(${token.slice(0, -1)} AS BIGINT)`
        : token.includes(".")
          ? `${token}E0`
          : token;
      return constant(sql, { amount: { value: Number.parseFloat(token) } });
    }
    if (/^('.|".)/.test(token)) return constant(token.startsWith("'") ? token : quoteString(token.slice(1, -1)));
    const name = this.name();
    if (/^(true|false)$/i.test(name)) return constant(name);
    if (Object.hasOwn(BOUNDS, name.toUpperCase())) return BOUNDS[name.toUpperCase()]!;
    return this.takes("(") ? this.call(name, this.bracketed()) : column(name);
  }
}

export type ExpressionsGiven = JavaArray<ApiExpression> | ApiExpression | string;

/** The expressions of a call that takes them in either spelling. */
export function expressionsOf(given: ExpressionsGiven): ApiExpression[] {
  if (typeof given === "string") return new ExpressionReader(given).readAll();
  return given instanceof JavaArray ? given.items : [given];
}

export const expressionIn = (given: ExpressionsGiven): ApiExpression => expressionsOf(given)[0]!;

/** Declares a method twice, where `signature` has `Expression` or `Expression...`: as it is, and for text. */
export function inBothSpellings<F>(signature: string, implementation: F): Record<string, F> {
  return { [signature]: implementation, [signature.replace(/\bExpression\b(\.\.\.)?/, "String")]: implementation };
}
