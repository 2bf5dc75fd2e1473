import type { CSSProperties, ReactNode } from "react";

export interface NodeLook {
  name: string;
  /** All that it shows, as a sentence. */
  label: string;
  /** What pointing at it shows, where that is more than the label. */
  hint?: string;
  width: number;
  height: number;
  content: ReactNode;
}

export interface EdgeLook {
  /** The room that it needs between its nodes. */
  width: number;
  height: number;
  /** What stands above its chip. */
  caption?: string;
  /** The button on its line. */
  chip?: { width: number; height: number; render(style: CSSProperties): ReactNode };
}
