import type { EdgeType } from "../../trace/edge-types.ts";
import { text } from "../messages/text.ts";

export function originName({ origin, fallbacks }: EdgeType): string {
  return origin === "inferred" && fallbacks.length > 0 ? text.bytes.partlyGeneric : text.bytes.origins[origin];
}

/** Why it fell back, and what Java would need. */
export function typeRemarks({ fallbacks, erasure }: EdgeType): string[] {
  const reasons = fallbacks
    .slice(0, 3)
    .map(({ path, type }) => text.bytes.fallback(path, type.reason ?? "noFlinkType", type.between ?? ["", ""]));
  return erasure ? [...reasons, text.bytes.erasures[erasure]] : reasons;
}
