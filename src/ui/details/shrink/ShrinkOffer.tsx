import type { ReactElement } from "react";
import type { Finding } from "../../../explain/findings/finding.ts";
import type { Arrival, Emission } from "../../../trace/history.ts";

export function ShrinkOffer(_props: { subject: Finding | Arrival | Emission }): ReactElement | null {
  return null;
}
