import { optionMessages } from "../messages/en/files.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";
import type { TextOptions } from "./parsed-file.ts";

/** How to read a CSV file. What is left out is worked out from the file. */
export interface CsvOptions extends TextOptions {
  /** Whether the first row names the columns. Without a header they are `f0`, `f1`, … */
  header?: boolean;
  /** What separates the cells. A comma, semicolon, tab or `|` is recognised unaided. */
  delimiter?: string;
  /** The decimal mark in numbers. */
  decimal?: "." | ",";
  /** How many lines stand above the table. */
  skipLines?: number;
  /** Takes a row with too few cells to end in empty ones. Otherwise it is a bad row. */
  fillShortRows?: boolean;
  /** Settles the type of the columns that it names. A row with text in a `"number"` column is a bad row. */
  columnTypes?: Record<string, "number" | "text">;
}

/** @internal */
export function checkOptions({ header, delimiter, decimal, skipLines, fillShortRows, columnTypes }: CsvOptions): void {
  const check = (value: unknown, fits: boolean, complain: (given: string) => Message): void => {
    if (value !== undefined && !fits) throw new CodedError(complain(quote(value)));
  };
  check(header, typeof header === "boolean", (given) => optionMessages.notBoolean("header", given));
  check(delimiter, typeof delimiter === "string" && /^[^"\r\n]+$/.test(delimiter), optionMessages.badDelimiter);
  check(decimal, decimal === "." || decimal === ",", optionMessages.badDecimal);
  check(skipLines, Number.isInteger(skipLines) && skipLines! >= 0, optionMessages.badSkipLines);
  check(fillShortRows, typeof fillShortRows === "boolean", (given) =>
    optionMessages.notBoolean("fillShortRows", given),
  );
  const isType = (type: unknown): boolean => type === "number" || type === "text";
  check(
    columnTypes,
    typeof columnTypes === "object" && Object.values(columnTypes ?? [null]).every(isType),
    optionMessages.badColumnTypes,
  );
}
