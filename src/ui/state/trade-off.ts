import { ticks } from "d3";
import { useEffect, useState } from "react";
import { type Cost, costOf, greatestDisorder } from "../../explain/comparison.ts";
import { allFeedersOf } from "../../explain/feeders.ts";
import { commonBound } from "../../explain/losses.ts";
import { setBound } from "../../workspace/code-edits.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { runDocument } from "./run-document.ts";
import type { Picture } from "./store.ts";

const POINTS = 7;
const LEAST_RANGE = 1000;

export interface TradeOffPoint extends Cost {
  bound: number;
}

/** What can be varied for the window in view. */
export interface Sweep {
  picture: Picture;
  operator: number;
  current: number;
  codeWith(bound: number): string;
  /** The same for runs that differ only in the bound. */
  identity: string;
}

export function sweepOf(picture: Picture, id: number): Sweep | undefined {
  const { trace, document } = picture;
  const operator = trace.job.operators[id]!;
  const feeders = operator.window?.eventTime ? allFeedersOf(trace, operator) : [];
  const current = commonBound(feeders);
  const edited = (bound: number): string | undefined => setBound(document.code, feeders[0]!.operator.line, bound);
  if (current === undefined || edited(0) === undefined) return undefined;
  return {
    picture,
    operator: id,
    current,
    codeWith: (bound) => edited(bound)!,
    identity: JSON.stringify([id, document.id, document.sockets, document.settings, edited(0)]),
  };
}

const sandbox = new Sandbox();

/** Reruns the pipeline for each bound, on workers of its own. The points come one by one. */
export function useTradeOff(latest: Sweep): { points: TradeOffPoint[]; status: "running" | "done" | "failed" } {
  const [sweep, setSweep] = useState(latest);
  if (latest.identity !== sweep.identity || latest.picture.document.files !== sweep.picture.document.files)
    setSweep(latest);
  const [found, setFound] = useState<{ sweep: Sweep } & ReturnType<typeof useTradeOff>>();

  useEffect(() => {
    let isWanted = true;
    const { picture, operator, current } = sweep;
    const widest = Math.max(LEAST_RANGE, current, greatestDisorder(picture.trace.history(operator)));
    const bounds = [...new Set([...ticks(0, widest, POINTS).map(Math.round), current, widest])].sort((a, b) => a - b);
    void (async () => {
      const points: TradeOffPoint[] = [];
      for (const bound of bounds) {
        const { trace } =
          (await runDocument(sandbox, { ...picture.document, code: sweep.codeWith(bound) })).picture ?? {};
        if (!isWanted) return;
        if (!trace) return setFound({ sweep, points, status: "failed" });
        points.push({ bound, ...costOf({ trace, history: trace.history(operator) }) });
        setFound({ sweep, points: [...points], status: points.length < bounds.length ? "running" : "done" });
      }
    })();
    return () => {
      isWanted = false;
      sandbox.close();
    };
  }, [sweep]);
  return found?.sweep === sweep ? found : { points: [], status: "running" };
}
