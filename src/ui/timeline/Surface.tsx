import type { ReactElement } from "react";
import { CanvasSurface } from "./CanvasSurface.tsx";
import type { Shape } from "./shapes.ts";
import { SvgSurface } from "./SvgSurface.tsx";

/** Beyond these, SVG can no longer follow a drag. */
const MOST_SVG_SHAPES = 1200;
const MOST_SVG_MARKS = 300;

export interface SurfaceProps {
  label: string;
  shapes: readonly Shape[];
  width: number;
  height: number;
}

export function Surface(props: SurfaceProps): ReactElement {
  const { shapes } = props;
  const isFew =
    shapes.length <= MOST_SVG_SHAPES && shapes.filter((shape) => "d" in shape && shape.target).length <= MOST_SVG_MARKS;
  return isFew ? <SvgSurface {...props} /> : <CanvasSurface {...props} />;
}
