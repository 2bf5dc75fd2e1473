import { type KeyboardEvent, memo, type ReactElement, type SyntheticEvent, useLayoutEffect, useRef } from "react";
import { actions, usePage } from "../../page/page.ts";
import {
  type Box,
  type Colour,
  FONT_SIZE,
  nextInStack,
  type PathShape,
  type Target,
  type TextShape,
} from "../scene/shapes.ts";
import type { SurfaceProps } from "./Surface.tsx";

const paint = (colour: Colour | undefined): string => (colour ? `var(--${colour})` : "none");

/** The marks share one tab stop, and the up and down arrows move among them. */
export function SvgSurface({ label, shapes, width, height }: SurfaceProps): ReactElement {
  const selection = usePage((state) => state.view.selection);
  const targets = shapes.flatMap((shape) => ("d" in shape && shape.target ? shape.target : []));
  const inReadingOrder = targets.toSorted(
    (a, b) => a.box.top + a.box.bottom - b.box.top - b.box.bottom || a.box.left - b.box.left,
  );
  const tabStop = inReadingOrder.find(({ id }) => id === selection) ?? inReadingOrder[0];
  // A firing with no result selects its window, so an id may come more than once.
  const seen = new Map<number, number>();
  function keyOf(target: Target): string {
    // A shared mark keeps its element, and so the focus, whichever of its items is selected.
    const id = target.stack?.[0] ?? target.id;
    return `${id} ${seen.set(id, (seen.get(id) ?? 0) + 1).get(id)}`;
  }
  const targetsRef = useRef<SVGGElement>(null);
  const hadFocus = useRef(false);
  // A new picture may replace the marks, and the focus has to stay on the mark that the keyboard was moving.
  useLayoutEffect(() => {
    if (hadFocus.current && document.activeElement === document.body)
      targetsRef.current!.querySelector<SVGElement>('[tabindex="0"]')?.focus();
  });
  return (
    <svg
      className="surface"
      width={width}
      height={height}
      role="group"
      aria-label={label}
      fontSize={FONT_SIZE}
      onClick={() => actions.select(undefined)}
    >
      <g aria-hidden pointerEvents="none">
        <SvgShapes shapes={shapes} />
      </g>
      <g
        ref={targetsRef}
        onKeyDown={moveFocus}
        onFocus={() => (hadFocus.current = true)}
        onBlur={({ target }) => queueMicrotask(() => (hadFocus.current &&= !target.isConnected))}
      >
        {inReadingOrder.map((target) => (
          <HitArea
            key={keyOf(target)}
            {...target.box}
            id={target.id}
            label={target.describe()}
            choice={target.id === selection ? nextInStack(target) : target.id}
            isMovable={target.isMovable}
            isSelected={target.id === selection}
            isTabStop={target === tabStop}
          />
        ))}
      </g>
    </svg>
  );
}

/** A path's key is its position after the preceding text, so that React never moves an element or changes its type. */
export function SvgShapes({ shapes }: Pick<SurfaceProps, "shapes">): ReactElement[] {
  let [texts, paths] = [0, 0];
  return shapes.map((shape) => {
    if ("d" in shape) return <SvgPath key={`${texts} ${paths++}`} {...shape} />;
    paths = 0;
    return <SvgText key={texts++} {...shape} />;
  });
}

function looksAlike(a: PathShape, b: PathShape): boolean {
  return (
    a.d === b.d &&
    a.x === b.x &&
    a.y === b.y &&
    a.fill === b.fill &&
    a.fillOpacity === b.fillOpacity &&
    a.stroke === b.stroke &&
    a.width === b.width &&
    a.opacity === b.opacity &&
    a.dash?.join() === b.dash?.join()
  );
}

export const SvgPath = memo(function SvgPath(shape: PathShape): ReactElement {
  const { d, x = 0, y = 0, fill, fillOpacity, stroke, width, dash, opacity } = shape;
  return (
    <path
      d={d}
      transform={x || y ? `translate(${x} ${y})` : undefined}
      fill={paint(fill)}
      fillOpacity={fillOpacity}
      stroke={paint(stroke)}
      strokeWidth={width}
      strokeDasharray={dash?.join(" ")}
      opacity={opacity}
    />
  );
}, looksAlike);

const SvgText = memo(function SvgText({ text, x, y, anchor, fill, isBold, hasHalo }: TextShape): ReactElement {
  return (
    <text
      x={x}
      y={y}
      textAnchor={anchor}
      fill={paint(fill)}
      fontWeight={isBold ? 600 : 400}
      className={hasHalo ? "haloed" : undefined}
    >
      {text}
    </text>
  );
});

interface HitAreaProps extends Box, Pick<Target, "id" | "isMovable"> {
  label: string;
  /** What a click selects. */
  choice: number | undefined;
  isSelected: boolean;
  isTabStop: boolean;
}

const HitArea = memo(function HitArea(props: HitAreaProps): ReactElement {
  const { left, top, right, bottom, id, label, choice, isMovable, isSelected, isTabStop } = props;
  const choose = (event: SyntheticEvent): void => {
    event.stopPropagation();
    event.preventDefault();
    actions.select(choice);
  };
  return (
    <rect
      className="hit-area"
      x={left}
      y={top}
      width={Math.max(1, right - left)}
      height={bottom - top}
      rx={4}
      role="button"
      aria-pressed={isSelected}
      data-movable={isMovable ? id : undefined}
      tabIndex={isTabStop ? 0 : -1}
      onClick={choose}
      onKeyDown={(event) => (event.key === "Enter" || event.key === " ") && choose(event)}
    >
      <title>{label}</title>
    </rect>
  );
});

function moveFocus(event: KeyboardEvent<SVGGElement>): void {
  if (event.altKey || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
  event.preventDefault();
  const focused = event.target as SVGElement;
  (
    (event.key === "ArrowDown" ? focused.nextElementSibling : focused.previousElementSibling) as SVGElement | null
  )?.focus();
}
