import { decodedFeed } from "../../engine/sources/decoded-feed.ts";
import type { FeedHost } from "../../engine/sources/feed-host.ts";
import { checkRowCount, type Feed } from "../../engine/sources/feed.ts";
import { PreloadedFeed } from "../../engine/sources/preloaded-feed.ts";
import { SequenceFeed } from "../../engine/sources/sequence-feed.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { describeMillis } from "../../time/duration.ts";
import { RowKind } from "../../types/rows/row-base.ts";
import type { TableOptions } from "./options.ts";
import { Draw, LONG_RANGE, randomValues, sequenceValues, type ValueGenerator } from "./random-values.ts";
import { rowMaker, type Scan } from "./table-rows.ts";

const DEFAULT_ROWS_PER_SECOND = 10_000n;
/** Where a table with no end stops, if the run's cut-off does not come first. */
export const MOST_ENDLESS_ROWS = 10_000;

export interface Datagen {
  rowsPerSecond: number;
  /** The number of rows, which is infinite unless the table sets one or has a sequence that runs out. */
  count: number;
  /** A generator for each physical column. */
  generators: (ValueGenerator | undefined)[];
}

export function readDatagen(options: TableOptions): Datagen {
  const [, most] = LONG_RANGE;
  options.accept("scan.parallelism");
  let count = Number(options.integer("number-of-rows", 0n, most) ?? Infinity);
  const generators = options.table.columns.map((column) => {
    if (column.kind !== "physical") return undefined;
    const own = options.under(`fields.${column.name}.`);
    if (own.choice("kind", ["random", "sequence"], false) !== "sequence") return randomValues(column.type, own, column);
    const sequence = sequenceValues(column, own);
    count = Math.min(count, sequence.count);
    return sequence.generate;
  });
  return {
    rowsPerSecond: Number(options.integer("rows-per-second", 1n, most) ?? DEFAULT_ROWS_PER_SECOND),
    count,
    generators,
  };
}

/** How many rows a run takes. */
export function generatedCount({ count, rowsPerSecond }: Datagen, cutOff: number): number {
  return count === Infinity ? Math.min((Math.floor(cutOff / 1000) + 1) * rowsPerSecond, MOST_ENDLESS_ROWS) : count;
}

export function generatedArrival({ rowsPerSecond }: Datagen, number: number): number {
  return Math.floor(number / rowsPerSecond) * 1000;
}

/** As in Flink, each second's rows come together at its start, and subtasks take a sequence's numbers in turn. */
export function createDatagenFeed(scan: Scan, datagen: Datagen, host: FeedHost): Feed {
  const { count, generators } = datagen;
  const { context, info } = host;
  const { cutOff, maxRows } = context.settings;
  const isEndless = count === Infinity;
  const total = generatedCount(datagen, cutOff);
  checkRowCount(total, maxRows);
  if (isEndless) {
    const { name } = scan.table;
    host.remark(
      generatedArrival(datagen, total) <= cutOff
        ? sqlConnectorMessages.tooManyGenerated(name, total)
        : sqlConnectorMessages.cutOff(name, describeMillis(cutOff)),
    );
  }

  const numberOf = (own: number): number => own * info.parallelism + context.index;
  const arrivalOf = (own: number): number => generatedArrival(datagen, numberOf(own));
  const ownCount = Math.ceil((total - context.index) / info.parallelism);
  const numbers = ownCount > 0 ? new SequenceFeed(0, ownCount, arrivalOf, 0, 1) : new PreloadedFeed({ records: [] });
  const makeRow = rowMaker(scan, context);
  const draw = new Draw(scan.settings.zone);
  return decodedFeed<number>(
    numbers,
    (own) => {
      const values = generators.map((generate, position) =>
        generate && (scan.isNeeded[position] || context.settings.trace)
          ? generate(draw.of(scan.table.name, position, numberOf(own), arrivalOf(own)))
          : null,
      );
      return [makeRow(RowKind.INSERT, values)];
    },
    { ends: !isEndless },
  );
}
