// Showing times needs only a zone's offsets. Luxon, which reads them, would add 22 kB before the first picture.

/** Gives, for a time, how many milliseconds the zone's clocks are ahead of UTC. Throws if there is no such zone. */
export function offsetsIn(timeZone: string): (time: number) => number {
  if (timeZone === "UTC") return () => 0;
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  return (time) => {
    const [, sign, hours = 0, minutes = 0, seconds = 0] = /GMT(?:(.)(\d+):(\d+):?(\d+)?)?/.exec(format.format(time))!;
    const length = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
    return sign === "+" ? length : 0 - length;
  };
}

export function isZone(name: string): boolean {
  try {
    offsetsIn(name);
    return true;
  } catch {
    return false;
  }
}
