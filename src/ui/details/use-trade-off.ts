import { useEffect, useState } from "react";
import { isSameTradeOff, measureTradeOff, type TradeOffPlan, type TradeOffPoint } from "../../runner/trade-off.ts";
import { backgroundQueue } from "./background-runs.ts";

interface Measurement {
  points: TradeOffPoint[];
  status: "running" | "done" | "failed";
}

/** Measures the trade-off point by point. The points are kept when only the bound in the code changes. */
export function useTradeOff(latest: TradeOffPlan): Measurement {
  const [plan, setPlan] = useState(latest);
  if (!isSameTradeOff(plan, latest)) setPlan(latest);
  const [found, setFound] = useState<Measurement & { plan: TradeOffPlan }>();

  useEffect(() => {
    const wanted = new AbortController();
    let points: TradeOffPoint[] = [];
    const report = (status: Measurement["status"]): void => {
      if (!wanted.signal.aborted) setFound({ plan, points, status });
    };
    measureTradeOff(plan, backgroundQueue, wanted.signal, (point) => {
      points = [...points, point];
      report("running");
    }).then(
      (isComplete) => report(isComplete ? "done" : "failed"),
      () => report("failed"),
    );
    return () => wanted.abort();
  }, [plan]);
  return found?.plan === plan ? found : { points: [], status: "running" };
}
