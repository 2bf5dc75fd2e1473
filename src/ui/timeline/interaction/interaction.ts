// The entry of the lazily loaded parts that the first timeline does not need.

export { canMove } from "../../../runner/row-origin.ts";
export { downloadImage } from "../surfaces/image.tsx";
export { rowMover } from "./retiming.ts";
export { TextView } from "../text-view/TextView.tsx";
export { attachZoom } from "./zooming.ts";
