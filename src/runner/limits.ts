/** The limits of the page, which docs/limits.md states. The command line has none of them. */
export const LIMITS = {
  fileBytes: 128 * 2 ** 20,
  rows: 1_000_000,
  /**
   * The largest file whose rows can be edited. `movableRows` is the most inline records that can be moved to a file.
   */
  editableBytes: 2 ** 20,
  movableRows: 2000,
  /** The most files that a program may have, and below, their total size. */
  codeFiles: 2000,
  codeBytes: 8 * 2 ** 20,
  /** The most files that are examined in a dropped folder, and below, the most that are taken as data. */
  folderFiles: 20_000,
  folderDataFiles: 100,
  /**
   * The most trace events for each worker. A row takes about five to be read and timestamped, five in a window, and
   * three in a map.
   */
  events: 10_000_000,
  /**
   * The most trace events for all workers together. The page holds about 55 bytes of heap for each, and two or three
   * runs at a time.
   */
  eventsInAll: 20_000_000,
  /** The most results and log lines together, which allows a result for each row and some to spare. */
  lines: 1_200_000,
  /**
   * The most rows and results together that the test of an exported project replays. Each takes about 1 kB to export.
   */
  exportedRecords: 500_000,
  /** How long workers may take to start. The script has no effect on that time, so it does not count as silence. */
  startMillis: 60_000,
  /** How much longer a worker may stay silent while it compiles Java or SQL, which runs none of the user's code. */
  compileMillis: 120_000,
  /** How long a script's loops may run without a pause. It is short, since such a loop can fill the tab's memory. */
  loopMillis: 4000,
  /** How long a worker may stay silent. On a busy machine, a healthy worker can take seconds to answer. */
  silenceMillis: 30_000,
  /** `loopMillis` and `silenceMillis` both grow by this much for each mebibyte of input. */
  millisPerMebibyte: 1000,
};
