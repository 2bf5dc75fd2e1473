/** A stretch of code. Offsets count UTF-16 units from 0, and `end` is excluded. The start's line and column count from 1. */
export interface Span {
  start: number;
  end: number;
  line: number;
  column: number;
}
