import { FatalError } from "../../../../engine/outcome.ts";
import { javaFlinkMessages } from "../../../../messages/en/java-flink.ts";
import type { ClassSymbol } from "../../../check/symbols.ts";
import { typeText } from "../../../check/types.ts";
import { allocate, construct, fieldKey, runtimeClassNamed, symbolOf } from "../../../runtime/reflection.ts";
import type { UserClass } from "../../../runtime/user-class.ts";
import type { ClassRules } from "../types/generic-type.ts";
import { isPojo, lineageOf, serializedFieldsOf } from "../types/pojo-rules.ts";

interface ClassLayout {
  isPojo: boolean;
  /** The name and type of each field that is saved, by its key. */
  fields: Map<string, [name: string, type: string]>;
}

/** Class layouts, keyed by binary name. */
export type ClassLayouts = Map<string, ClassLayout>;

function layoutOf(symbol: ClassSymbol): ClassLayout {
  const fields = serializedFieldsOf(symbol).filter(({ library }) => !library);
  return {
    isPojo: isPojo(symbol.type),
    fields: new Map(fields.map((field) => [fieldKey(field), [field.name, typeText(field.type)]])),
  };
}

function transientKeysOf(symbol: ClassSymbol): Set<string> {
  const fields = lineageOf(symbol).flatMap((each) => each.fields);
  return new Set(fields.filter(({ modifiers }) => modifiers.has("transient")).map(fieldKey));
}

/** Throws if Flink could not read the old state. Only a POJO may gain or lose a field, and none may change its type. */
function checkChanges(name: string, old: ClassLayout, now: ClassLayout): void {
  for (const key of new Set([...old.fields.keys(), ...now.fields.keys()])) {
    const [before, after] = [old.fields.get(key), now.fields.get(key)];
    if (before && after && before[1] !== after[1])
      throw new FatalError(javaFlinkMessages.otherFieldType(`${name}.${after[0]}`, before[1], after[1]));
    if (!(before && after) && !(old.isPojo && now.isPojo))
      throw new FatalError(javaFlinkMessages.otherFields(name, (before ?? after)![0]));
  }
  if (old.isPojo !== now.isPojo) throw new FatalError(javaFlinkMessages.otherSerializer(name));
}

/** The user's classes in one snapshot, which the code that reads it may have changed. */
export class SavedClasses implements ClassRules {
  private readonly omitted = new Map<UserClass, Set<string>>();

  /** When a snapshot is read, these are the layouts that it was written with. */
  constructor(readonly layouts: ClassLayouts = new Map()) {
    for (const [name, old] of layouts) {
      const type = runtimeClassNamed(name) as UserClass | undefined;
      if (!type) throw new FatalError(javaFlinkMessages.savedClassIsGone(name));
      const now = layoutOf(symbolOf(type)!);
      checkChanges(type.symbol.simpleName, old, now);
      this.omitted.set(type, new Set([...old.fields.keys()].filter((key) => !now.fields.has(key))));
    }
  }

  omittedKeysOf(type: UserClass): ReadonlySet<string> {
    if (!this.omitted.has(type)) {
      this.omitted.set(type, transientKeysOf(type.symbol));
      this.layouts.set(type.name, layoutOf(type.symbol));
    }
    return this.omitted.get(type)!;
  }

  /** As in Flink, a constructor without parameters runs. That gives transient and new fields their first values. */
  create({ symbol, layout }: UserClass): object {
    const plain = symbol.constructors.find(({ parameters }) => parameters.length === 0);
    return plain && layout.hiddenParameters === 0 && symbol.kind !== "record" ? construct(plain) : allocate(symbol);
  }
}
