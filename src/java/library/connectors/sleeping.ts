let sleeper: ((millis: number) => void) | undefined;

/** Moves the clock of the source that is running. Anywhere else a sleep takes no time, as all work does. */
export function sleepFor(millis: number): void {
  sleeper?.(millis);
}

/** Runs a source's code, whose sleeps go to `sleep`. */
export function whileSleepingBy(sleep: (millis: number) => void, action: () => void): void {
  const outer = sleeper;
  sleeper = sleep;
  try {
    action();
  } finally {
    sleeper = outer;
  }
}
