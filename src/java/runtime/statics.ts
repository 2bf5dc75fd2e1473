// Each subtask has its own static fields. Yet a job that is tried out in an IDE often has a sink fill a static list,
// which `main` reads after `execute()`. So a field that just one subtask has changed is brought back.
import { javaRunMessages } from "../../messages/en/java-run.ts";
import { CodedError } from "../../messages/message.ts";
import { defineField } from "../../types/objects.ts";
import { bytesOfValue, currentEvaluation, keptPastJob, perEvaluation, valueOfBytes } from "./evaluation.ts";
import type { UserClass } from "./user-class.ts";

/** It has no bytes if its value cannot be sent. */
type Change = [className: string, key: string, bytes: Uint8Array | undefined];

const remembered = perEvaluation(() => new Map<string, Uint8Array | undefined>());

function bytesOf({ statics }: UserClass, key: string): Uint8Array | undefined {
  try {
    return bytesOfValue(statics[key]);
  } catch {
    return undefined;
  }
}

function areEqual(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a?.length === b?.length && (!a || a.every((byte, place) => byte === b![place]));
}

/** What the fields hold from now on counts as unchanged. */
export function rememberStatics(owner: UserClass): void {
  for (const key of Object.keys(owner.statics)) remembered().set(key, bytesOf(owner, key));
}

const changesBySubtask = keptPastJob("statics", (): Change[] =>
  [...currentEvaluation().userClasses.values()].flatMap((owner) =>
    Object.keys(owner.statics)
      .map((key): Change => [owner.name, key, bytesOf(owner, key)])
      .filter(([, key, bytes]) => !areEqual(bytes, remembered().get(key))),
  ),
);

export function takeStaticsFromJob(): void {
  const { userClasses } = currentEvaluation();
  const seen = new Set<string>();
  for (const [className, key, bytes] of changesBySubtask().flat()) {
    const owner = userClasses.get(className)!;
    owner.initialize();
    if (bytes && !seen.has(key)) defineField(owner.statics, key, valueOfBytes(bytes));
    else refuseReading(owner.statics, key);
    seen.add(key);
  }
}

function refuseReading(statics: object, key: string): void {
  Object.defineProperty(statics, key, {
    get(): never {
      throw new CodedError(javaRunMessages.staticFromSubtasks(key.replace(/^.*[.$](?=[^.]*\.)/, "")));
    },
    set: (value) => defineField(statics, key, value),
  });
}
