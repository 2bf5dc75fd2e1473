import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { SqlError } from "../span.ts";
import { readAlignment } from "../connectors/alignment-options.ts";
import type { FromSyntax, Hint, SelectSyntax } from "../syntax/ast.ts";
import type { TableDefinition } from "../table.ts";
import { readDuration } from "./option-values.ts";
import { suggestName } from "./suggestions.ts";

/** All hints except the first two only choose among ways to get the same result, and are ignored. */
const HINTS = ["OPTIONS", "STATE_TTL", "BROADCAST", "LOOKUP", "NEST_LOOP", "SHUFFLE_HASH", "SHUFFLE_MERGE"];

function hintsNamed(wanted: string, hints: readonly Hint[]): Hint[] {
  const unknown = hints.find(({ name }) => !HINTS.includes(name));
  if (!unknown) return hints.filter(({ name }) => name === wanted);
  throw new SqlError(sqlNameMessages.unknownHint(unknown.name, suggestName(unknown.name, HINTS)), unknown.span);
}

/** The times to live of a `STATE_TTL` hint, by the names of the inputs. */
export type StateTtls = ReadonlyMap<string | undefined, number>;

/** What a query calls this input: its alias, or else its table's name. */
export function inputName(from: FromSyntax): string | undefined {
  if (from.kind === "join") return undefined;
  return from.alias?.name.name ?? (from.kind === "table" ? from.name.parts.at(-1)!.name : undefined);
}

function inputNames(from: FromSyntax): string[] {
  return from.kind === "join" ? [from.left, from.right].flatMap(inputNames) : [inputName(from) ?? []].flat();
}

export function readStateTtls({ hints, from, groupBy }: SelectSyntax): StateTtls {
  const options = hintsNamed("STATE_TTL", hints).flatMap((hint) => hint.options);
  // Flink checks the names only where there is state to keep.
  const hasState = from?.kind === "join" || groupBy !== undefined;
  const known = from && options.length > 0 ? inputNames(from) : [];
  return new Map(
    options.map((option) => {
      const { key, keySpan } = option;
      if (hasState && !known.includes(key))
        throw new SqlError(sqlNameMessages.notInFrom(key, suggestName(key, known)), keySpan);
      return [key, readDuration(option)];
    }),
  );
}

export function findOptionsHint(hints: readonly Hint[]): Hint | undefined {
  return hintsNamed("OPTIONS", hints)[0];
}

export function withHintedOptions(table: TableDefinition, hints: readonly Hint[]): TableDefinition {
  const hinted = findOptionsHint(hints)?.options ?? [];
  if (hinted.length === 0) return table;
  // Flink checks a hint's alignment by itself, whatever the table has.
  readAlignment(hinted);
  return { ...table, options: new Map([...table.options, ...hinted.map((option) => [option.key, option] as const)]) };
}
