import { Column } from "../column.ts";
import { NONE } from "../events.ts";
import type { Cause, History } from "../history.ts";
import { Causes } from "./causes.ts";
import { Handle, Table } from "./table.ts";

/** The records that left the operator. */
export class Emissions extends Table<Emission> {
  /** An offset into the log's values. */
  readonly value = new Column();
  readonly timestamp = new Column();
  /** The offset of the side output's name in the log's values, or `NONE`. */
  readonly sideOutput = new Column();
  readonly cause: Causes;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.cause = new Causes(history, capacity);
  }

  sideOutputAt(row: number): string | undefined {
    const name = this.sideOutput.at(row);
    return name === NONE ? undefined : String(this.logAt(row).internedAt(name));
  }

  protected handleFor(row: number): Emission {
    return new Emission(this, row);
  }
}

/** A record leaving the operator. Its id is the record's. */
export class Emission extends Handle<Emissions> {
  get kind(): "emission" {
    return "emission";
  }

  get timestamp(): number {
    return this.table.timestamp.at(this.row);
  }

  get sideOutput(): string | undefined {
    return this.table.sideOutputAt(this.row);
  }

  get cause(): Cause | undefined {
    return this.table.cause.get(this.row);
  }
}
