import { advised } from "../../messages/en/common.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import type { Message } from "../../messages/message.ts";
import { readBoolean, readCount, readDuration } from "../resolve/option-values.ts";
import { SqlError } from "../span.ts";
import { closestName } from "../../messages/closest-name.ts";
import type { Option } from "../syntax/ast.ts";
import type { TableDefinition } from "../table.ts";

/** The limit is the same as for an operator in a script. */
const MOST_SUBTASKS = 128;

/** Reads the `WITH` clause of a table, and remembers which keys were asked for, so that it can refuse the others. */
export class TableOptions {
  constructor(
    readonly table: TableDefinition,
    private readonly prefix = "",
    private readonly known = new Set<string>(),
  ) {}

  /** The options that start with a prefix, such as those of a format. */
  under(prefix: string): TableOptions {
    return new TableOptions(this.table, this.prefix + prefix, this.known);
  }

  keyOf(name: string): string {
    return this.prefix + name;
  }

  get(name: string): Option | undefined {
    this.known.add(this.keyOf(name));
    return this.table.options.get(this.keyOf(name));
  }

  require(name: string, advice?: Message): Option {
    const option = this.get(name);
    if (option) return option;
    const key = this.keyOf(name);
    const misspelt = this.table.options.get(closestName(key, this.unknownKeys()) ?? "");
    if (misspelt) throw new SqlError(sqlConnectorMessages.misspeltOption(misspelt.key, key), misspelt.keySpan);
    throw new SqlError(advised(sqlConnectorMessages.missingOption(this.table.name, key), advice), this.table.span);
  }

  /** Accepts options that Flink takes, and that change nothing here. */
  accept(...names: string[]): void {
    for (const name of names) this.get(name);
  }

  acceptAllUnder(prefix: string): void {
    for (const key of this.table.options.keys()) if (key.startsWith(this.keyOf(prefix))) this.known.add(key);
  }

  boolean(name: string): boolean {
    const option = this.get(name);
    return option !== undefined && readBoolean(option);
  }

  duration(name: string): number | undefined {
    const option = this.get(name);
    return option && readDuration(option);
  }

  parallelism(name: string): number | undefined {
    const option = this.get(name);
    return option && readCount(option, MOST_SUBTASKS);
  }

  integer(name: string, least: bigint, most: bigint): bigint | undefined {
    const option = this.get(name);
    if (!option) return undefined;
    const { key, value, valueSpan } = option;
    const integer = /^\s*[+-]?\d{1,30}\s*$/.test(value) ? BigInt(value) : undefined;
    if (integer !== undefined && integer >= least && integer <= most) return integer;
    throw new SqlError(sqlConnectorMessages.notAnInteger(key, String(least), String(most), value), valueSpan);
  }

  number(name: string): number | undefined {
    const option = this.get(name);
    if (!option) return undefined;
    if (option.value.trim() !== "" && Number.isFinite(Number(option.value))) return Number(option.value);
    throw new SqlError(sqlConnectorMessages.notANumber(option.key, option.value), option.valueSpan);
  }

  /** Flink takes the constants of an enumeration in any case. */
  choice<Choice extends string>(name: string, choices: readonly Choice[], ignoresCase = true): Choice | undefined {
    const option = this.get(name);
    if (!option) return undefined;
    const { key, value, valueSpan } = option;
    const chosen = choices.find(
      (each) => each === value || (ignoresCase && each.toLowerCase() === value.toLowerCase()),
    );
    if (chosen !== undefined) return chosen;
    throw new SqlError(sqlConnectorMessages.notAChoice(key, [...choices], value), valueSpan);
  }

  /** The error for two options that are both set, and rule each other out. */
  conflict(name: string, other: string): SqlError {
    return new SqlError(sqlConnectorMessages.conflict(this.keyOf(name), this.keyOf(other)), this.get(name)!.keySpan);
  }

  refuseOthers(connector: string): void {
    const [key] = this.unknownKeys();
    if (key === undefined) return;
    const meant = closestName(key, this.known) ?? [...this.known].find((known) => known.endsWith(`.${key}`));
    throw new SqlError(
      meant ? sqlConnectorMessages.misspeltOption(key, meant) : sqlConnectorMessages.unknownOption(connector, key),
      this.table.options.get(key)!.keySpan,
    );
  }

  unknownKeys(): string[] {
    return [...this.table.options.keys()].filter((key) => !this.known.has(key));
  }
}
