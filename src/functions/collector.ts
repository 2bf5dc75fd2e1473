import { functionMessages } from "../messages/en/functions.ts";
import { CodedError } from "../messages/message.ts";
import type { Physical } from "../types/model/physical.ts";
import { physicalOf, type TypeInformation } from "../types/declarations/type-information.ts";
import { quote } from "../types/text/show.ts";
import type { Untyped } from "../types/values/value.ts";

/** Takes the records that a function emits. */
export interface Collector<T> {
  /** Emits a record. */
  collect(record: T): void;
}

/** Names a side output. Two tags with the same id are the same side output. */
export class OutputTag<T = Untyped> {
  /** Holds the record type for the compiler, and nothing at run time. */
  declare protected readonly recordType?: T;

  /** @internal */
  readonly type: Physical | undefined;

  constructor(
    private readonly id: string,
    typeInfo?: TypeInformation<T>,
  ) {
    this.type = typeInfo && physicalOf(typeInfo);
    if (typeof id !== "string" || id === "") {
      throw new CodedError(functionMessages.unnamedTag(quote(id)));
    }
  }

  /** The side output's name. */
  getId(): string {
    return this.id;
  }
}

/** @internal */
export function idOfTag(tag: OutputTag<unknown>): string {
  if (tag instanceof OutputTag) return tag.getId();
  throw new CodedError(functionMessages.notATag(quote(tag)));
}
