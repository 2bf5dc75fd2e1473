import type { ReactElement } from "react";
import { CanvasSurface } from "./CanvasSurface.tsx";
import type { Shape } from "../scene/shapes.ts";
import { SvgSurface } from "./SvgSurface.tsx";

/** With more shapes than this, SVG is too slow to follow a drag. */
const MOST_SVG_SHAPES = 1200;

export interface SurfaceProps {
  label: string;
  shapes: readonly Shape[];
  width: number;
  height: number;
}

/** `isDense` says that the marks are too small to be told apart, and so not worth an element each. */
export function Surface({ isDense, ...props }: SurfaceProps & { isDense?: boolean }): ReactElement {
  return isDense || props.shapes.length > MOST_SVG_SHAPES ? <CanvasSurface {...props} /> : <SvgSurface {...props} />;
}
