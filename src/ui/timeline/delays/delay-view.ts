// All that loads with the first run that may be shown as delays.

export { DelayView } from "./DelayView.tsx";
export { delayModelOf } from "./model.ts";
export { delayLegend } from "./legend.ts";
