import { remembered } from "../../formats/remembered.ts";

const MOST_WIDTHS_KEPT = 5000;

let family: string | undefined;

/** A CSS font in the page's own typeface. */
export function cssFont(isBold: boolean | undefined, size: number): string {
  family ??= getComputedStyle(document.body).fontFamily;
  return `${isBold ? 600 : 400} ${size}px ${family}`;
}

const widthsIn = remembered((font: string) => {
  const ruler = document.createElement("canvas").getContext("2d")!;
  ruler.font = font;
  return remembered((text: string) => ruler.measureText(text).width, MOST_WIDTHS_KEPT);
});

export function textWidth(text: string, isBold: boolean | undefined, size: number): number {
  return widthsIn(cssFont(isBold, size))(text);
}
