/** What the page takes on. docs/page.md states these; the command line has none of them. */
export const LIMITS = {
  fileBytes: 50 * 2 ** 20,
  rows: 100_000,
  /** Of a file whose rows can be edited, and of inline records that can be moved to one. */
  editableBytes: 2 ** 20,
  movableRows: 2000,
  /** For each worker. */
  events: 3_000_000,
  lines: 200_000,
  /** How long a worker may stay silent, and how much longer for each mebibyte of input. */
  silenceMillis: 4000,
  silencePerMebibyte: 1000,
};
