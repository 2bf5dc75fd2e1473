import type { WindowDefinition } from "../../resolve/relation.ts";

export type AlignedDefinition = Exclude<WindowDefinition, { kind: "session" }>;

/** Where tumbling, hopping or cumulating windows lie. Such a window is known by its end. */
export class Alignment {
  /** The distance from the end of one window to the end of the next. */
  readonly stride: number;
  /** The windows are made of slices of this length, which no bound cuts. */
  readonly sliceSize: number;
  readonly cumulates: boolean;
  private readonly size: number;
  private readonly offset: number;

  constructor(definition: AlignedDefinition) {
    this.size = definition.size;
    this.offset = definition.offset;
    this.stride = strideOf(definition);
    this.sliceSize = greatestCommonDivisor(this.size, this.stride);
    this.cumulates = definition.kind === "cumulate";
  }

  sliceEnd(time: number): number {
    return floorTo(time, this.offset, this.sliceSize) + this.sliceSize;
  }

  /** The end of the first window that holds a time. It is after the last if the time falls between two windows. */
  firstEnd(time: number): number {
    return floorTo(time, this.offset + this.size, this.stride) + this.stride;
  }

  lastEnd(time: number): number {
    return floorTo(time, this.offset, this.cumulates ? this.size : this.stride) + this.size;
  }

  startOf(end: number): number {
    return this.cumulates ? floorTo(end - 1, this.offset, this.size) : end - this.size;
  }

  /**
   * The ends of all the windows that contain a time, in Flink's order: cumulating windows from the first, and others
   * from the last.
   */
  endsAt(time: number): number[] {
    const ends: number[] = [];
    for (let end = this.firstEnd(time), last = this.lastEnd(time); end <= last; end += this.stride) ends.push(end);
    return this.cumulates ? ends : ends.reverse();
  }
}

export function strideOf(definition: AlignedDefinition): number {
  if (definition.kind === "hop") return definition.slide;
  return definition.kind === "cumulate" ? definition.step : definition.size;
}

/** Rounds down by dividing, since the remainder of a number as large as a time takes several times as long. */
function floorTo(time: number, offset: number, size: number): number {
  return Math.floor((time - offset) / size) * size + offset;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
