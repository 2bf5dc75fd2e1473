import type { ClassObject } from "../../runtime/class-object.ts";
import { construct } from "../../runtime/reflection.ts";
import { exception } from "../../runtime/throwable.ts";

/** Instantiates a class that was passed in place of an instance. */
export function instanceOf<T>(type: ClassObject): T {
  const plain = type.symbol?.constructors.find(({ parameters }) => parameters.length === 0);
  if (!plain) throw exception("InstantiationException", type.name);
  return construct<T>(plain);
}
