/** Two readings of the clock that are further apart than this had a pause of the thread between them. */
const SHORTEST_PAUSE_MILLIS = 2;
/** It takes a few steps of the clock to tell a coarse clock from a pause. */
const FEWEST_STEPS = 4;

/**
 * Measures the share of the time, from 0 to 1, for which this thread gets to run. A browser does not tell a thread's
 * processor time, so this reads the clock again and again for `millis`, and adds up the pauses.
 */
export function measureProcessorShare(now: () => number, millis: number): number {
  const longSteps: number[] = [];
  const start = now();
  let [last, steps, shortestStep] = [start, 0, Infinity];
  while (last - start < millis || steps < FEWEST_STEPS) {
    const reading = now();
    const step = reading - last;
    if (step <= 0) continue;
    steps++;
    last = reading;
    shortestStep = Math.min(shortestStep, step);
    if (step > SHORTEST_PAUSE_MILLIS) longSteps.push(step);
  }
  // A browser that resists fingerprinting moves its clock in steps of up to 100 ms, which are no pauses.
  const pauses = longSteps.filter((step) => step > 2 * shortestStep);
  return 1 - pauses.reduce((sum, pause) => sum + pause, 0) / (last - start);
}
