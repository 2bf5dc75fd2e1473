import { bytesOf } from "../binary/codec.ts";
import { CodedError } from "../messages/message.ts";
import { ClassRegistry } from "../types/class-registry.ts";
import type { Fields } from "../types/objects.ts";
import { GENERIC } from "../types/physical.ts";
import type { Stateful } from "./stateful.ts";

interface OwnFields {
  data: Fields;
  /** The generators that a generator wraps. */
  wrapped: Record<string, OwnFields>;
}

/**
 * The state of a watermark generator, timestamp assigner or partitioner, which may be the user's own: those of its fields
 * that hold data. The others hold functions or the engine's objects, and a fresh evaluation has made those already.
 */
export function ownFieldsOf(owner: object): Stateful<OwnFields> {
  return {
    snapshot() {
      const fields = Object.entries(owner);
      const wrapped = fields.filter(([, value]) => isGenerator(value));
      return {
        data: Object.fromEntries(fields.filter(([, value]) => !isGenerator(value) && isData(value))),
        wrapped: Object.fromEntries(wrapped.map(([name, generator]) => [name, ownFieldsOf(generator).snapshot()])),
      };
    },
    restore({ data, wrapped }) {
      // A frozen object has had no state to change.
      for (const [name, value] of Object.entries(data)) Reflect.set(owner, name, value);
      for (const [name, inner] of Object.entries(wrapped))
        ownFieldsOf((owner as Fields)[name] as object).restore(inner);
    },
  };
}

function isGenerator(value: unknown): boolean {
  return typeof value === "object" && value !== null && "onPeriodicEmit" in value;
}

function isData(value: unknown): boolean {
  try {
    bytesOf(GENERIC, value, new ClassRegistry());
    return true;
  } catch (error) {
    if (error instanceof CodedError) return false;
    throw error;
  }
}
