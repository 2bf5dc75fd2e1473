import { bytesOf } from "../binary/codec.ts";
import { createSerializer } from "../binary/create-serializer.ts";
import { DataInput } from "../binary/data-input.ts";
import type { SubtaskId } from "../trace/job.ts";
import type { Stamp } from "../trace/stamp.ts";
import { GENERIC } from "../types/physical.ts";
import type { Chain } from "./chain.ts";
import type { SubtaskContext } from "./context.ts";
import { InputGate } from "./exchange/input-gate.ts";
import type { Operator } from "./operators/operator.ts";
import { fieldsOf, type Parts, partsOf, type Stateful } from "./stateful.ts";

/**
 * A subtask just before a stamp. Effects inherit their cause's stamp, so once every subtask has come that far, nothing is
 * left in any channel. It can be posted between threads, and is no format for storage.
 */
export interface SubtaskSnapshot extends SubtaskId {
  before: Stamp;
  /** Undefined if the subtask had finished. */
  state?: {
    /** What a checkpoint of Flink holds: state by name, key and window, timers, and where each source is. */
    durable: Uint8Array;
    /** What Flink loses in a restart: watermarks, generators, partitioners, inferred types and ticks. */
    transient: Uint8Array;
  };
}

type ChainState = NonNullable<SubtaskSnapshot["state"]>;

/** For a chain whose operators are open. */
export function stateOfChain(context: SubtaskContext, chain: Chain): Stateful<ChainState> {
  const byOperator = (partsFor: (operator: Operator) => Parts): Parts =>
    Object.fromEntries(chain.operators.map((operator) => [operator.info.id, partsOf(partsFor(operator))]));
  const durable = byOperator((operator) => operator.durableParts());
  const transient = {
    ...byOperator((operator) => operator.transientParts()),
    ticker: fieldsOf(context.ticker, "next", "last", "ticksSinceRecord"),
    random: context.random,
    gate: chain.input instanceof InputGate ? chain.input.stateful() : undefined,
  };
  return partsOf({
    durable: serialized(context, partsOf(durable)),
    transient: serialized(context, partsOf(transient)),
  }) as Stateful as Stateful<ChainState>;
}

/** Records keep their classes this way, though each evaluation has its own copies of those. */
function serialized({ evaluation: { classes } }: SubtaskContext, state: Stateful): Stateful<Uint8Array> {
  return {
    snapshot: () => bytesOf(GENERIC, state.snapshot(), classes),
    restore: (bytes) => state.restore(createSerializer(GENERIC, classes).deserialize(new DataInput(bytes))),
  };
}
