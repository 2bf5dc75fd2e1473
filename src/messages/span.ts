/**
 * A range of code. Offsets count UTF-16 units from 0, and `end` is excluded. The start's line and column count from 1.
 */
export interface Span {
  start: number;
  end: number;
  line: number;
  column: number;
  /** For SQL that a script passes to a call, the string (if there is one) and the line of the call. */
  within?: { text?: string; line: number | undefined };
}
