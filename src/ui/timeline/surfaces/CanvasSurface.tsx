import { type MouseEvent, type ReactElement, useLayoutEffect, useRef } from "react";
import { remembered } from "../../../formats/remembered.ts";
import { text } from "../../messages/text.ts";
import { actions, store } from "../../page/page.ts";
import { type Theme, useTheme } from "../../platform/theme.ts";
import { fontOf } from "../layout/labels.ts";
import { type Colour, nextInStack, type Shape, type Target } from "../scene/shapes.ts";
import type { SurfaceProps } from "./Surface.tsx";

/** How far from a tiny mark a click still selects it. */
const CLICK_RADIUS = 4;
/** The paths of marks are cached between pictures. A longer path is seldom drawn twice, so it is not cached. */
const [MOST_PATHS_KEPT, LONGEST_PATH_KEPT] = [2000, 200];

/** Reading a colour makes the browser bring every style up to date, so each is read once. */
const coloursIn = remembered((_theme: Theme) =>
  remembered((name: Colour) => getComputedStyle(document.body).getPropertyValue(`--${name}`)),
);
const pathOf = remembered((d: string) => new Path2D(d), MOST_PATHS_KEPT);

export function CanvasSurface({ label, shapes, width, height }: SurfaceProps): ReactElement {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  useLayoutEffect(
    () => draw(canvasRef.current!, shapes, width, height, coloursIn(theme)),
    [shapes, width, height, theme],
  );

  const hover = (event: MouseEvent<HTMLCanvasElement>): void => {
    const target = targetAt(shapes, event);
    event.currentTarget.title = target?.describe() ?? "";
    event.currentTarget.style.cursor = target ? "pointer" : "";
  };
  const choose = (event: MouseEvent): void => {
    const target = targetAt(shapes, event);
    const next = target && target.id === store.getState().view.selection ? nextInStack(target) : undefined;
    actions.select(next ?? target?.id);
  };
  return (
    <canvas
      ref={canvasRef}
      className="surface"
      style={{ width, height }}
      role="img"
      aria-label={text.timeline.dense(label)}
      onMouseMove={hover}
      onClick={choose}
    />
  );
}

function targetAt(
  shapes: readonly Shape[],
  { nativeEvent: { offsetX: x, offsetY: y } }: MouseEvent,
): Target | undefined {
  let nearest: { target?: Target; distance: number } = { distance: CLICK_RADIUS };
  for (const shape of shapes) {
    if (!("d" in shape) || !shape.target) continue;
    const { left, top, right, bottom } = shape.target.box;
    const outside = Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom));
    // Of the shapes that contain the point, the one with the nearest centre wins.
    const distance = outside + Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) / 1e4;
    if (distance <= nearest.distance) nearest = { target: shape.target, distance };
  }
  return nearest.target;
}

function draw(
  canvas: HTMLCanvasElement,
  shapes: readonly Shape[],
  width: number,
  height: number,
  colourOf: (name: Colour) => string,
): void {
  const ratio = devicePixelRatio;
  const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  const pen = canvas.getContext("2d")!;
  pen.reset();
  pen.textBaseline = "middle";

  for (const shape of shapes) {
    pen.setTransform(ratio, 0, 0, ratio, (shape.x ?? 0) * ratio, (shape.y ?? 0) * ratio);
    if ("text" in shape) {
      pen.globalAlpha = 1;
      pen.font = fontOf(shape.isBold);
      pen.textAlign = shape.anchor === "middle" ? "center" : shape.anchor;
      pen.setLineDash([]);
      [pen.fillStyle, pen.strokeStyle, pen.lineWidth, pen.lineJoin] = [
        colourOf(shape.fill),
        colourOf("surface"),
        3,
        "round",
      ];
      if (shape.hasHalo) pen.strokeText(shape.text, 0, 0);
      pen.fillText(shape.text, 0, 0);
      continue;
    }
    const { d, fill, stroke, fillOpacity = 1, opacity = 1 } = shape;
    const path = d.length > LONGEST_PATH_KEPT ? new Path2D(d) : pathOf(d);
    if (fill) {
      [pen.fillStyle, pen.globalAlpha] = [colourOf(fill), opacity * fillOpacity];
      pen.fill(path);
    }
    if (stroke) {
      [pen.strokeStyle, pen.globalAlpha, pen.lineWidth] = [colourOf(stroke), opacity, shape.width ?? 1];
      pen.setLineDash(shape.dash ?? []);
      pen.stroke(path);
    }
  }
}
