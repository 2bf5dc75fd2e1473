// Documents as rows. Their fields line up by name, whichever of them each document has.
import { systemMessages } from "../messages/en/systems.ts";
import { CodedError, type Message } from "../messages/message.ts";
import type { Physical, RowType } from "../types/model/physical.ts";
import { atRow, type ReadRecord, type Rows } from "./capture-text.ts";
import { cellOf, fieldOf } from "./cells.ts";
import type { Column } from "./requests.ts";
import { SeenTypes } from "./seen-types.ts";
import { type Document, fromExtendedJson } from "./values.ts";

export interface ReadDocument extends Omit<ReadRecord, "cells"> {
  document: Document;
  /** Fields that only a declared column reads. */
  metadata?: Document;
  /** Says where to find the document, for an error message. */
  place(): Message | string;
}

function reader(column: Column): (read: ReadDocument) => unknown {
  const [constant, fallback] = [column.value, column.default].map((each) =>
    each === undefined ? each : fromExtendedJson(JSON.stringify(each)),
  );
  if (constant !== undefined) return () => constant;
  const { name } = column;
  return ({ document, metadata }) =>
    fieldOf(metadata, name) ??
    fieldOf(document, name) ??
    name.split(".").reduce<unknown>(fieldOf, document) ??
    fallback;
}

/** Makes rows of documents that come in parts. A column keeps its place and its type from one part to the next. */
export class RowMaker {
  private readonly columns = new Map<
    string,
    { column: Column; read: (read: ReadDocument) => unknown; seen: SeenTypes }
  >();
  /** The document that is being read, counting from 0 in its part. */
  private row = 0;

  constructor(private readonly declared: "*" | readonly Column[]) {
    for (const column of declared === "*" ? [] : declared) {
      if (this.columns.has(column.name)) throw new CodedError(systemMessages.declaredTwice(column.name));
      this.columns.set(column.name, { column, read: reader(column), seen: new SeenTypes() });
    }
  }

  make(documents: readonly ReadDocument[]): Omit<Rows, "partitions"> {
    if (this.declared === "*") this.addFieldsOf(documents);
    const columns = [...this.columns.values()];
    const fields = columns.map(({ column: { name, type, format }, read, seen }): Physical => {
      if (type ?? format) return type ?? { kind: "Instant" };
      documents.forEach((each, row) => this.at(row, each, () => seen.add(read(each), [name])));
      return seen.settle();
    });
    const type: RowType = { kind: "row", names: [...this.columns.keys()], fields };
    const records = documents.map((each, row) => ({
      partition: each.partition,
      timestamp: each.timestamp,
      cells: this.at(row, each, () =>
        columns.map(({ column, read }, place) => cellOf(fields[place]!, read(each), [column.name], column)),
      ),
    }));
    return { type, records };
  }

  /** Returns the rows before the first document that cannot be converted, and that document's error. */
  makeUntilFailure(documents: readonly ReadDocument[]): { rows: Omit<Rows, "partitions">; failure?: unknown } {
    try {
      return { rows: this.make(documents) };
    } catch (failure) {
      if (this.row >= documents.length) throw failure;
      // Columns are read in turn, so a later one may fail at an earlier document.
      return { failure, ...this.makeUntilFailure(documents.slice(0, this.row)) };
    }
  }

  private at<T>(row: number, { place }: ReadDocument, convert: () => T): T {
    this.row = row;
    return atRow(row, place, convert);
  }

  private addFieldsOf(documents: readonly ReadDocument[]): void {
    for (const name of new Set(documents.flatMap(({ document }) => Object.keys(document))))
      if (!this.columns.has(name))
        this.columns.set(name, {
          column: { name },
          read: ({ document }) => fieldOf(document, name),
          seen: new SeenTypes(),
        });
  }
}

export const rowsOf = (
  documents: readonly ReadDocument[],
  declared: "*" | readonly Column[],
): Omit<Rows, "partitions"> => new RowMaker(declared).make(documents);
