import type { ReactElement } from "react";
import { CanvasSurface } from "./CanvasSurface.tsx";
import type { Shape } from "./shapes.ts";
import { SvgSurface } from "./SvgSurface.tsx";

/** Beyond this, SVG can no longer follow a drag. */
const MOST_SVG_SHAPES = 1200;

export interface SurfaceProps {
  label: string;
  shapes: readonly Shape[];
  width: number;
  height: number;
}

export function Surface(props: SurfaceProps): ReactElement {
  return props.shapes.length <= MOST_SVG_SHAPES ? <SvgSurface {...props} /> : <CanvasSurface {...props} />;
}
