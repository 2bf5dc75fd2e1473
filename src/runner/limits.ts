/** What the page takes on. docs/limits.md states these; the command line has none of them. */
export const LIMITS = {
  fileBytes: 128 * 2 ** 20,
  rows: 1_000_000,
  /** Of a file whose rows can be edited, and of inline records that can be moved to one. */
  editableBytes: 2 ** 20,
  movableRows: 2000,
  /** Of a program's files together. */
  codeFiles: 2000,
  codeBytes: 8 * 2 ** 20,
  /** Of a dropped folder: the files that are looked at, and those that are taken as data. */
  folderFiles: 20_000,
  folderDataFiles: 100,
  /** For each worker. A row takes about five to be read and stamped, five in a window, and three in a map. */
  events: 10_000_000,
  /** Of all workers together. The page holds about 55 bytes of heap for each, and two or three runs at a time. */
  eventsInAll: 20_000_000,
  /** Results and logs together: a result for each row, and some to spare. */
  lines: 1_200_000,
  /** Rows and results together, which the test of an exported project replays. Each takes about 1 kB to export. */
  exportedRecords: 500_000,
  /** How long workers may take to start. None of that is the script's doing, so it does not count as silence. */
  startMillis: 60_000,
  /** How long a script's loops may go round in one stretch. It is short, since such a loop can fill the tab's memory. */
  loopMillis: 4000,
  /** How long a worker may stay silent. On a busy machine, a sound one can take seconds to answer. */
  silenceMillis: 30_000,
  /** Both of those grow by this for each mebibyte of input. */
  millisPerMebibyte: 1000,
};
