import type { EdgeType } from "../../trace/edge-types.ts";
import { byteWords } from "../messages/byte-words.ts";

export function originName({ origin, fallbacks }: EdgeType): string {
  return origin === "inferred" && fallbacks.length > 0 ? byteWords.partlyGeneric : byteWords.origins[origin];
}

/** Says why an edge's type fell back to the generic type, and what Java would need. */
export function typeRemarks({ fallbacks, erasure }: EdgeType): string[] {
  const reasons = fallbacks
    .slice(0, 3)
    .map(({ path, type }) => byteWords.fallback(path, type.reason ?? "noFlinkType", type.between ?? ["", ""]));
  return erasure ? [...reasons, byteWords.erasures[erasure]] : reasons;
}
