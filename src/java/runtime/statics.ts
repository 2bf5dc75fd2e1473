// Each subtask has its own static fields. Yet a job that is tried out in an IDE often has a sink fill a static list,
// which `main` reads after `execute()`. So a field that just one subtask has changed is brought back.
// Such a job also restarts in the same JVM, so changed fields go on to the next attempt.
import type { Leftovers } from "../../engine/context.ts";
import { javaRunMessages } from "../../messages/en/java-run.ts";
import { CodedError } from "../../messages/message.ts";
import { defineField } from "../../types/values/objects.ts";
import type { FieldSymbol } from "../check/symbols.ts";
import { bytesOfValue, currentEvaluation, keptPastJob, perEvaluation, valueOfBytes } from "./evaluation.ts";
import { fieldKey } from "./member-keys.ts";
import { hashCode } from "./object.ts";
import type { UserClass } from "./user-class.ts";

/** A change to a static field, which has no bytes if the value cannot be sent. */
type Change = [className: string, key: string, bytes: Uint8Array | undefined];

const fingerprints = perEvaluation(() => new Map<string, number>());

/** A hash of all that a value holds. It runs no code of the user's. */
function fingerprintOf(root: unknown): number {
  let hash = 0;
  const places = new Map<object, number>();
  const queue = [root];
  for (const value of queue) {
    let text: string;
    if (typeof value !== "object" || value === null) text = typeof value === "function" ? "" : String(value);
    else if (places.has(value)) text = `@${places.get(value)}`;
    else {
      places.set(value, places.size);
      const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
      for (const part of parts) queue.push(part);
      text = `[${parts.length}`;
    }
    hash = Math.imul(hash ^ hashCode(text), 0x9e3779b1) ^ (hash >>> 15);
  }
  return hash;
}

/** A field that is refused has no value to look at. */
function fingerprintAt({ statics }: UserClass, key: string): number {
  return fingerprintOf(Object.getOwnPropertyDescriptor(statics, key)!.value);
}

function sendable(value: unknown): Uint8Array | undefined {
  try {
    return bytesOfValue(value);
  } catch {
    return undefined;
  }
}

/** Records the static fields' current values, which count as unchanged from now on. */
export function rememberStatics(owner: UserClass): void {
  for (const key of Object.keys(owner.statics)) fingerprints().set(key, fingerprintAt(owner, key));
}

function changes(): Change[] {
  return [...currentEvaluation().userClasses.values()].flatMap((owner) =>
    Object.keys(owner.statics)
      .filter((key) => fingerprintAt(owner, key) !== fingerprints().get(key))
      .map((key): Change => [owner.name, key, sendable(owner.statics[key])]),
  );
}

const changesBySubtask = keptPastJob("statics", changes);

export function takeStaticsFromJob(): void {
  const seen = new Set<string>();
  for (const [className, key, bytes] of changesBySubtask().flat()) {
    const owner = initializedClass(className);
    if (bytes && !seen.has(key)) assign(owner, key, bytes);
    else refuseReading(owner.statics, key, `${owner.symbol.simpleName}.${fieldAt(owner, key).name}`);
    seen.add(key);
  }
}

/** A subtask gets back the fields that it changed, and the others from the first subtask that changed them. */
export const STATIC_LEFTOVERS: Leftovers = {
  leave() {
    const sent = changes().filter(([, , bytes]) => bytes);
    return sent.length > 0 ? bytesOfValue(sent) : undefined;
  },
  take(own, all) {
    const seen = new Set<string>();
    for (const left of own ? [own, ...all] : all) {
      for (const [className, key, bytes] of valueOfBytes(left) as Change[]) {
        if (seen.has(key)) continue;
        seen.add(key);
        const owner = initializedClass(className);
        assign(owner, key, bytes!);
        // What another subtask changed must not count as changed here too.
        if (left !== own) fingerprints().set(key, fingerprintAt(owner, key));
      }
    }
  },
};

function fieldAt({ symbol }: UserClass, key: string): FieldSymbol {
  return symbol.fields.find((each) => fieldKey(each) === key)!;
}

function assign(owner: UserClass, key: string, bytes: Uint8Array): void {
  // A final field still has the same object, to which `main` may have a reference of its own.
  if (fieldAt(owner, key).modifiers.has("final")) Object.assign(owner.statics[key] as object, valueOfBytes(bytes));
  else defineField(owner.statics, key, valueOfBytes(bytes));
}

function initializedClass(name: string): UserClass {
  const found = currentEvaluation().userClasses.get(name)!;
  found.initialize();
  return found;
}

function refuseReading(statics: object, key: string, name: string): void {
  Object.defineProperty(statics, key, {
    get(): never {
      throw new CodedError(javaRunMessages.staticFromSubtasks(name));
    },
    set: (value) => defineField(statics, key, value),
  });
}
