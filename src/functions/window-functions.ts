import type { Collector, OutputTag } from "./collector.ts";
import { AbstractRichFunction } from "./rich.ts";
import type { KeyedStateStore } from "./state.ts";

/** What a window function can reach beside the window's contents. */
export interface ProcessWindowContext<W> {
  /** The window that is firing. */
  window(): W;
  /** The watermark at this firing. */
  currentWatermark(): number;
  /** The virtual clock, in milliseconds. */
  currentProcessingTime(): number;
  /** State of this key and window, which lasts from one firing to the next. Merging windows have none. */
  windowState(): KeyedStateStore;
  /** State of this key, shared by all its windows. */
  globalState(): KeyedStateStore;
  /** Emits a record to a side output. */
  output<X>(tag: OutputTag<X>, value: X): void;
}

/** Sees all of a keyed window's records at each firing, with a context. */
export abstract class ProcessWindowFunction<IN, OUT, KEY, W> extends AbstractRichFunction {
  /** Called at each firing. After `reduce` or `aggregate`, `elements` holds just their result. */
  abstract process(key: KEY, context: ProcessWindowContext<W>, elements: readonly IN[], out: Collector<OUT>): void;

  /** Called when the window is removed. Clear its `windowState()` here. */
  clear(_context: ProcessWindowContext<W>): void {}
}

/** Sees all of a window's records at each firing, on a stream without keys. */
export abstract class ProcessAllWindowFunction<IN, OUT, W> extends AbstractRichFunction {
  /** Called at each firing. After `reduce` or `aggregate`, `elements` holds just their result. */
  abstract process(context: ProcessWindowContext<W>, elements: readonly IN[], out: Collector<OUT>): void;

  /** Called when the window is removed. Clear its `windowState()` here. */
  clear(_context: ProcessWindowContext<W>): void {}
}

/** Sees all of a keyed window's records at each firing. */
export interface WindowFunction<IN, OUT, KEY, W> {
  apply(key: KEY, window: W, input: readonly IN[], out: Collector<OUT>): void;
}

/** Sees all of a window's records at each firing, on a stream without keys. */
export interface AllWindowFunction<IN, OUT, W> {
  apply(window: W, input: readonly IN[], out: Collector<OUT>): void;
}

/** A `WindowFunction` with a life cycle and a runtime context. */
export abstract class RichWindowFunction<IN, OUT, KEY, W>
  extends AbstractRichFunction
  implements WindowFunction<IN, OUT, KEY, W>
{
  abstract apply(key: KEY, window: W, input: readonly IN[], out: Collector<OUT>): void;
}

/** An `AllWindowFunction` with a life cycle and a runtime context. */
export abstract class RichAllWindowFunction<IN, OUT, W>
  extends AbstractRichFunction
  implements AllWindowFunction<IN, OUT, W>
{
  abstract apply(window: W, input: readonly IN[], out: Collector<OUT>): void;
}
