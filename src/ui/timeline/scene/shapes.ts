import type { Reception } from "../../../trace/fate.ts";
import type { Key } from "../../../trace/history.ts";
import type { Interruption } from "../../../trace/recovery.ts";

// A scene is a list of shapes in CSS pixels, which either SVG or a canvas can draw.

/** The name of a colour in theme.css, without its dashes. */
export type Colour = string;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Makes a shape clickable and focusable. */
export interface Target {
  id: number;
  /** The ids of all the items that a shared mark stands for. `id` is the current one. */
  stack?: readonly number[];
  box: Box;
  describe(): string;
  /** Whether it is a record that can be dragged. */
  isMovable?: boolean;
}

/** Returns the id to select when a selected mark is clicked again, or undefined unless it stands for several items. */
export function nextInStack({ id, stack = [] }: Target): number | undefined {
  return stack.length > 1 ? stack[(stack.indexOf(id) + 1) % stack.length] : undefined;
}

export interface PathShape {
  /** SVG path data, from the origin `x`, `y`. */
  d: string;
  x?: number;
  y?: number;
  fill?: Colour;
  fillOpacity?: number;
  stroke?: Colour;
  width?: number;
  dash?: number[];
  opacity?: number;
  target?: Target;
  /** For the bar of a window whose count shows as its shade. */
  shadedCount?: number;
}

export interface TextShape {
  text: string;
  x: number;
  /** The vertical middle of the line of text. */
  y: number;
  anchor: "start" | "middle" | "end";
  fill: Colour;
  isBold?: boolean;
  /** Clears a rim around the letters, for text that lies over lines. */
  hasHalo?: boolean;
  /** Makes it the handle of the checkpoint or interruption at a time. */
  handle?: { kind: "checkpoint" | Interruption["kind"]; ms: number };
}

export type Shape = PathShape | TextShape;

export const FONT_SIZE = 11;
const KEY_COLOURS = 8;

export function colourOf(key: Key | undefined): Colour {
  return `key-${(key?.index ?? 0) % KEY_COLOURS}`;
}

export function boxAround(x: number, y: number, reach: number): Box {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function line(x1: number, y1: number, x2: number, y2: number): string {
  return `M${x1} ${y1}L${x2} ${y2}`;
}

export function rectangle({ left, top, right, bottom }: Box, radius = 0): string {
  const r = Math.min(radius, (right - left) / 3, (bottom - top) / 3);
  if (r < 1) return `M${left} ${top}H${right}V${bottom}H${left}Z`;
  const corner = (x: number, y: number): string => `A${r} ${r} 0 0 1 ${x} ${y}`;
  const [upper, lower] = [
    `M${left + r} ${top}H${right - r}${corner(right, top + r)}`,
    `V${bottom - r}${corner(right - r, bottom)}`,
  ];
  return `${upper}${lower}H${left + r}${corner(left, bottom - r)}V${top + r}${corner(left + r, top)}Z`;
}

export const circle = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
export const triangle = (r: number): string => `M${-r} ${-r * 0.8}H${r}L0 ${r}Z`;
export const flag = (r: number): string => `M0 ${r}V${-r}L${r * 1.3} ${-r * 0.35}L0 ${r * 0.3}`;
export const cross = (r: number): string => line(-r, -r, r, r) + line(-r, r, r, -r);
const diamond = (r: number): string => `M0 ${-r}L${r} 0L0 ${r}L${-r} 0Z`;

/** A record's mark. Its reception shows in the shape, so that colour is free for the key. */
export function markOf(reception: Reception, r: number, colour: Colour): PathShape {
  const outline = { fill: "surface", stroke: colour, width: r > 4 ? 2 : 1 };
  switch (reception) {
    case "onTime":
      return { d: circle(r), fill: colour };
    case "behind":
      return { d: circle(r - outline.width / 2), ...outline };
    case "late":
      return { d: diamond(r * 1.3), fill: colour };
    case "sideOutput":
      return { d: rectangle(boxAround(0, 0, r * 0.9)), ...outline };
    case "dropped":
      return { d: cross(r * 0.75), stroke: colour, width: r > 4 ? 2.5 : 1 };
    case "noWindow":
    case "filtered":
      return { d: circle(r * 0.8) + line(-r, r, r, -r), ...outline, width: r > 4 ? 1.5 : 1 };
  }
}

/** The glow behind what is selected, or the fainter one behind what is related to that. */
export function glow(x: number, y: number, r: number, isSelected: boolean): PathShape {
  return {
    d: circle(r),
    x,
    y,
    fill: "accent",
    fillOpacity: isSelected ? 0.3 : 0.16,
    stroke: isSelected ? "accent" : undefined,
  };
}

/** Around what differs from the pinned run. */
export function ring(x: number, y: number, r: number): PathShape {
  return { d: circle(r), x, y, stroke: "danger", width: 2 };
}
