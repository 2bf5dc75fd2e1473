import { range } from "d3";
import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { flushSync } from "react-dom";

const ROW_HEIGHT = 22;
const OVERSCAN = 12;
/** Chromium cuts an element off at 2²⁵ device pixels, and Firefox at about 2²⁴ CSS pixels. */
const TALLEST_ELEMENT = 6_000_000;

export interface RowsInSight {
  /** The height of the element that holds the head and the rows. */
  height: number;
  inSight: { index: number; top: number }[];
}

/**
 * Places the rows of a table under its sticky head, and keeps `focusRow` in sight. Where all of them would be too tall
 * for an element, they move faster than the scrollbar. Virtual lists do not do that, and keep an entry for each row.
 */
export function useRowsInSight(
  scrollerRef: RefObject<HTMLDivElement | null>,
  count: number,
  focusRow: number,
): RowsInSight {
  const [{ scrollTop, viewport }, setScroll] = useState({ scrollTop: 0, viewport: 0 });
  const wholeHeight = (count + 1) * ROW_HEIGHT;
  const height = Math.min(wholeHeight, TALLEST_ELEMENT);
  const speedFor = (room: number): number => (wholeHeight > height ? (wholeHeight - room) / (height - room) : 1);

  useEffect(() => {
    const scroller = scrollerRef.current!;
    const measure = (): void => setScroll({ scrollTop: scroller.scrollTop, viewport: scroller.clientHeight });
    // Rendering at once keeps a fast scroll from showing a blank.
    const onScroll = (): void => flushSync(measure);
    const observer = new ResizeObserver(measure);
    observer.observe(scroller);
    scroller.addEventListener("scroll", onScroll, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener("scroll", onScroll);
    };
  }, [scrollerRef]);

  const reveal = useEffectEvent((row: number) => {
    const scroller = scrollerRef.current!;
    const speed = speedFor(scroller.clientHeight);
    const latest = Math.floor((row * ROW_HEIGHT) / speed);
    const earliest = Math.ceil(((row + 2) * ROW_HEIGHT - scroller.clientHeight) / speed);
    scroller.scrollTo({ top: Math.min(latest, Math.max(earliest, scroller.scrollTop)) });
  });
  useEffect(() => {
    if (focusRow >= 0) reveal(focusRow);
  }, [focusRow]);

  const scrolled = Math.max(0, Math.min(scrollTop, height - viewport));
  const offset = scrolled * speedFor(viewport);
  const skipped = Math.round(offset - scrolled);
  const first = Math.max(0, Math.floor(offset / ROW_HEIGHT) - 1 - OVERSCAN);
  const end = Math.min(count, Math.ceil((offset + viewport) / ROW_HEIGHT) - 1 + OVERSCAN);
  const inSight = range(first, end).map((index) => ({ index, top: (index + 1) * ROW_HEIGHT - skipped }));
  // A row that stuck out below would lengthen the scroll.
  return { height, inSight: inSight.filter(({ top }) => top + ROW_HEIGHT <= height) };
}
