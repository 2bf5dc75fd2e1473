// Dates in a zone, on both sides of each change of daylight saving.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const ZONE = "America/New_York";
const IN_BERLIN = { timeZone: "Europe/Berlin" };
const CHANGES = ["2025-03-09T07:00:00Z", "2025-03-30T01:00:00Z", "2025-10-26T01:00:00Z", "2025-11-02T06:00:00Z"];
const MIDNIGHTS = ["2025-01-01T05:00:00Z", "2025-09-04T22:00:00Z", "2024-02-29T18:30:00Z"];
const times = env.fromData([...CHANGES, ...MIDNIGHTS]).flatMap((text) => [Date.parse(text) - 1, Date.parse(text)]);

times
  .map((ts) => {
    const date = new Date(ts);
    return [
      date.toLocaleDateString("en-CA", { timeZone: ZONE }),
      date.toLocaleString("sv-SE", IN_BERLIN),
      date.toLocaleString("en-US", { timeZone: ZONE }),
      date.toLocaleTimeString("en-GB", { timeZone: "asia/kolkata" }),
      date.toLocaleTimeString("en-CA", { ...IN_BERLIN, hour: "2-digit", minute: "2-digit" }),
      date.toLocaleDateString("en-GB", { ...IN_BERLIN, weekday: "long", day: "numeric", month: "short" }),
      date.toLocaleString("zh-CN", { timeZone: "Asia/Shanghai", dateStyle: "full", timeStyle: "medium" }),
      date.toLocaleString("en-US", { timeZone: ZONE, dateStyle: "long", timeStyle: "short" }),
      Number(date.toLocaleString("en-US", { timeZone: ZONE, hour: "numeric", hour12: false })),
      Number(date.toLocaleString("en-US", { timeZone: ZONE, hour: "numeric", hourCycle: "h23" })),
    ];
  })
  .print("methods");

const day = new Intl.DateTimeFormat("en-CA", { timeZone: ZONE, year: "numeric", month: "2-digit", day: "2-digit" });
const clock = Intl.DateTimeFormat("en-US", {
  timeZone: ZONE,
  weekday: "short",
  hour: "numeric",
  minute: "numeric",
  second: "numeric",
  fractionalSecondDigits: 3,
});
times.map((ts) => [day.format(ts), day.format(new Date(ts)), clock.format(ts)]).print("formats");
times
  .map((ts) => {
    const parts = clock.formatToParts(ts);
    const byType = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
    return [parts.find((part) => part.type === "hour")!.value, byType.weekday, parts.map((part) => part.value)];
  })
  .print("parts");

env
  .fromData(["Australia/Lord_Howe", "UTC", "Mars/Olympus"])
  .map((timeZone) => {
    try {
      return new Date(1743865200000).toLocaleString("de-DE", { timeZone });
    } catch {
      return "no such zone";
    }
  })
  .print("zones");

times
  .map((ts) => {
    const local = new Date(ts + 5.5 * 3_600_000);
    const hour = local.getUTCHours();
    local.setUTCHours(0, 0, 0, 0);
    local.setUTCDate(local.getUTCDate() + 1);
    return [hour, local.toISOString().slice(0, 10), local.getTime(), new Date(ts).setUTCMonth(13)];
  })
  .print("shifted");
env.execute();
