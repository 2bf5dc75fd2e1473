import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { operatorName } from "../../naming.ts";
import { download } from "../../platform/download.ts";
import { shorten, widthOf } from "../layout/labels.ts";
import type { TimelineModel } from "../model/model.ts";
import { FONT_SIZE, type Shape } from "../scene/shapes.ts";
import { SvgShapes } from "./SvgSurface.tsx";
import type { LegendEntry } from "../scene/table-drawing.ts";

/** One of the scenes that are stacked in the image. */
interface ImagePart {
  shapes: readonly Shape[];
  height: number;
}

export interface TimelineImage {
  /** The file's name, without its extension. */
  name: string;
  model: TimelineModel;
  width: number;
  scenes: ImagePart[];
  /** These go under the title, since few people would scroll to the bottom of a long picture. */
  notes: readonly string[];
  legend: readonly LegendEntry[];
}

const INSET = 12;
const LINE = 20;
const PNG_SCALE = 2;
/** Browsers refuse a canvas with a longer side. */
const MOST_PNG_PIXELS = 16_384;
/** A key may hold characters that XML has no way to write. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const STYLE = `text { dominant-baseline: central; white-space: pre }
.haloed { paint-order: stroke; stroke-linejoin: round; stroke-width: 3px }`;

/** Downloads the timeline as it is shown, with its title and legend, as a self-contained file. */
export async function downloadImage(
  format: "svg" | "png",
  { name, model, width, scenes, notes, legend }: TimelineImage,
): Promise<void> {
  const parts = [titleOf(model, width), ...notes.map(noteOf), ...scenes, legendOf(legend, width)];
  const svg = new Blob([markupOf(<Sheet width={width} parts={parts} />)], { type: "image/svg+xml" });
  download(`${name}.${format}`, [format === "svg" ? svg : await rasterize(svg)]);
}

function Sheet({ width, parts }: { width: number; parts: ImagePart[] }): ReactElement {
  const topOf = (place: number): number => parts.slice(0, place).reduce((sum, { height }) => sum + height, 0);
  const height = Math.ceil(topOf(parts.length));
  const { fontFamily } = getComputedStyle(document.body);
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} fontFamily={fontFamily} fontSize={FONT_SIZE}>
      <style>{STYLE}</style>
      <rect width={width} height={height} fill="var(--surface)" />
      {parts.map((part, place) => (
        <svg key={place} y={topOf(place)} width={width} height={part.height}>
          <SvgShapes shapes={part.shapes} />
        </svg>
      ))}
    </svg>
  );
}

function titleOf({ trace, history, caption }: TimelineModel, width: number): ImagePart {
  const title = operatorName(history.operator, trace) + (caption ? ` · ${caption}` : "");
  const text = shorten(title, width - 2 * INSET, true);
  return {
    shapes: [{ text, x: INSET, y: LINE * 0.8, anchor: "start", fill: "text", isBold: true }],
    height: LINE * 1.5,
  };
}

function noteOf(text: string): ImagePart {
  return { shapes: [{ text, x: INSET, y: LINE * 0.3, anchor: "start", fill: "text" }], height: LINE };
}

function legendOf(entries: readonly LegendEntry[], width: number): ImagePart {
  let [x, y] = [INSET, LINE];
  const shapes = entries.flatMap(([text, glyph]): Shape[] => {
    const needed = LINE + widthOf(text) + INSET;
    if (x + needed > width) [x, y] = [INSET, y + LINE];
    const left = (x += needed) - needed;
    return [
      { ...glyph, x: left + 8, y },
      { text, x: left + LINE, y, anchor: "start", fill: "text-muted" },
    ];
  });
  return { shapes, height: y + LINE };
}

function markupOf(sheet: ReactElement): string {
  const holder = document.createElement("div");
  const root = createRoot(holder);
  flushSync(() => root.render(sheet));
  for (const haloed of holder.querySelectorAll(".haloed")) haloed.setAttribute("stroke", "var(--surface)");
  const theme = getComputedStyle(document.body);
  for (const paint of ["fill", "stroke"]) {
    for (const element of holder.querySelectorAll(`[${paint}^="var("]`))
      element.setAttribute(paint, theme.getPropertyValue(element.getAttribute(paint)!.slice("var(".length, -1)));
  }
  const markup = new XMLSerializer().serializeToString(holder.firstChild!);
  root.unmount();
  return markup.replace(NOT_XML, "\ufffd");
}

async function rasterize(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG_SCALE, MOST_PNG_PIXELS / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.floor(image.width * scale), Math.floor(image.height * scale));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
