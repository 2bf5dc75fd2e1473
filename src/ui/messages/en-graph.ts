import { count, number } from "../../messages/en/grammar.ts";

export const dashboard = {
  showTypes: "Show the types on the edges",
  enlarge: "Enlarge the graph (+)",
  shrink: "Shrink the graph (−)",
  fit: "Fit the graph (0)",
  /** These stand in a node, and take numbers that are already written. */
  short: {
    inAndOut: (received: string, emitted: string): string => `${received} in, ${emitted} out`,
    read: (rows: string): string => `${rows} out`,
    written: (rows: string): string => `${rows} in`,
    dropped: (rows: string): string => `${rows} dropped`,
    lateAside: (rows: string): string => `${rows} late`,
    windows: (windows: string): string => `${windows} ${windows === "1" ? "window" : "windows"}`,
    timers: (timers: string): string => `${timers} ${timers === "1" ? "timer" : "timers"}`,
    rows: (rows: string): string => `${rows} ${rows === "1" ? "row" : "rows"}`,
    noWatermark: "none yet",
    ended: "ended",
    idle: "idle",
  },
  /** These are the lines of a node's description. */
  facts: {
    line: (line: string): string => `Line ${line}`,
    dropped: (rows: number): string => `${count(rows, "late row")} dropped`,
    lateAside: (rows: number): string => `${count(rows, "late row")} sent to a side output`,
    undone: (rows: number): string => `${count(rows, "more row")} undone by a restart`,
    saved: (rows: number): string => `${count(rows, "more row")} before the savepoint`,
    bySubtask: (rows: string): string => `Rows by subtask: ${rows}`,
    skew: (subtask: number, percent: number): string =>
      `Skewed: subtask ${subtask} has ${number(percent)}% of the rows`,
    watermark: (time: string): string => `Watermark: ${time}`,
    idle: "Idle",
    waiting: (things: string): string => `Waiting: ${things}`,
    holds: (holders: string, operator: string): string => `The watermark of ${operator} is held back by ${holders}`,
    passesHeld: (operator: string): string => `On the path that holds back the watermark of ${operator}`,
    onRoute: "On the path of the chosen record",
  },
  partitions: (list: string, partitions: number): string => `${partitions === 1 ? "partition" : "partitions"} ${list}`,
  subtasks: (list: string, subtasks: number): string => `${subtasks === 1 ? "subtask" : "subtasks"} ${list}`,
  holds: "holds time back",
  partHolds: (part: string): string => `held by ${part}`,
  paused: (partitions: string): string => `${partitions} paused`,
};
