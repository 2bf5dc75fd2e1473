// The entry of the lazily loaded delay view.

export { DelayView } from "./DelayView.tsx";
export { delayModelOf } from "./model.ts";
export { delayLegend } from "./legend.ts";
