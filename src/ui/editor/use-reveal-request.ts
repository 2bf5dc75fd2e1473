import { useEffect, useEffectEvent } from "react";
import type { RevealRequest } from "./props.ts";

// Outlives the components, so that an old request cannot take the focus again when one of them mounts.
const served = new WeakSet<RevealRequest>();

export function useRevealRequest(request: RevealRequest | undefined, reveal: (request: RevealRequest) => void): void {
  const serve = useEffectEvent(reveal);
  useEffect(() => {
    if (!request || served.has(request)) return;
    served.add(request);
    serve(request);
  }, [request]);
}
