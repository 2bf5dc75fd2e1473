import { cssFont, textWidth } from "../../platform/text-width.ts";
import { type Box, FONT_SIZE, type TextShape } from "../scene/shapes.ts";

const HALF_LINE = 6;
const SPACING = 3;

export function fontOf(isBold: boolean | undefined, size = FONT_SIZE): string {
  return cssFont(isBold, size);
}

export function widthOf(text: string, isBold?: boolean, size = FONT_SIZE): number {
  return textWidth(text, isBold, size);
}

/** The text, cut off with an ellipsis if it is wider than this. */
export function shorten(text: string, width: number, isBold?: boolean, size?: number): string {
  if (widthOf(text, isBold, size) <= width) return text;
  const letters = [...text].slice(0, Math.max(0, width / 3));
  while (letters.length > 0 && widthOf(`${letters.join("")}…`, isBold, size) > width) letters.pop();
  return letters.length > 0 ? `${letters.join("")}…` : "";
}

export function boxOf({ text, isBold, x, y, anchor }: TextShape): Box {
  const width = widthOf(text, isBold);
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { left, right: left + width, top: y - HALF_LINE, bottom: y + HALF_LINE };
}

/** Places labels so that none overlaps another label, a mark or the edge. Earlier labels take priority. */
export class Labels {
  readonly placed: TextShape[] = [];
  private readonly taken: Box[] = [];

  constructor(
    private readonly left: number,
    private readonly right: number,
  ) {}

  avoid(box: Box): void {
    this.taken.push(box);
  }

  /** Places the first of these choices that has room, and returns whether any had. */
  place(...choices: TextShape[]): boolean {
    for (const choice of choices) {
      const box = boxOf(choice);
      if (
        box.left === box.right ||
        box.left < this.left ||
        box.right > this.right ||
        this.taken.some((other) => touch(box, other))
      )
        continue;
      this.taken.push(box);
      this.placed.push(choice);
      return true;
    }
    return false;
  }

  /**
   * Places a label to the right of a point, or else to its left. If it fits on neither side, it is shortened for the
   * wider one.
   */
  placeBeside(x: number, gap: number, label: Omit<TextShape, "x" | "anchor">): boolean {
    const right = { ...label, x: x + gap, anchor: "start" } as const;
    const left = { ...label, x: x - gap, anchor: "end" } as const;
    if (this.place(right, left)) return true;
    const [roomRight, roomLeft] = [this.right - right.x, left.x - this.left];
    return this.place({
      ...(roomRight > roomLeft ? right : left),
      text: shorten(label.text, Math.max(roomRight, roomLeft), label.isBold),
    });
  }
}

function touch(a: Box, b: Box): boolean {
  return a.left < b.right + SPACING && b.left < a.right + SPACING && a.top < b.bottom && b.top < a.bottom;
}
