// Strings, patterns and dates.
import { StreamExecutionEnvironment, toTimestamp } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const texts = env.fromData(["a.b.c..", "", " High Tide\u00a0", "潮汐 😀", 'say "\\u000a" $1 #T @T', "a|b", "x"]);

texts
  .map((s) => [s === "x", s + "" === s, s !== "a" + "|b", s < "b", s >= "x", !s, s || "none", s.length])
  .print("compare");
texts
  .map((s) => ({ dots: s.split("."), bars: s.split("|"), words: s.split(/\s+/), kept: s.split(/(\.)/) }))
  .print("split");
texts.map((s) => [s.trim(), s.trimStart(), s.trimEnd(), s.toUpperCase(), s.toLowerCase()]).print("trim");
texts
  .map(
    (s) =>
      [s.slice(-3), s.slice(2, 100), s.slice(3, 1), s.substring(3, 1), s.charAt(40), s.at(-1) ?? "?", s[0] ?? "?"]
        .join("/")
        .replace(/[\ud800-\udfff]+/g, "_").length,
  )
  .print("parts");
texts
  .map((s) => [s.padStart(9, "ab"), s.padEnd(3), s.repeat(2), s.includes("."), s.startsWith("a"), s.indexOf("b")])
  .print("pad");
texts
  .map((s) => [
    s.replace(".", "$&$$"),
    s.replaceAll(".", "\\"),
    s.replace(/(\w)\.(\w)/, "$2$1$3"),
    s.replace(/[.|[]/g, "-"),
  ])
  .print("replace");
texts.map((s) => [/^A/i.test(s), /\.$/.test(s), s.match(/(\w)\|(\w)/)?.[2] ?? "no", [...s].length]).print("match");
texts.flatMap((s) => s.toLowerCase().split(/\W+/).filter(Boolean)).print("words");
texts.map((s) => `// "${s}" \\u000a \t $0 #T ${[1, 2.5]}`).print("escapes");
env
  .fromData(["a b", "c"])
  .map((line) => {
    const [first, second = "none", ...rest] = line.split(" ");
    switch (first) {
      case "a":
      case "b":
        return `${second}!`;
      default:
        return `${second} ${rest.length}`;
    }
  })
  .print("defaults");

env
  .fromData([
    "2025-03-14",
    "2025-03-14T09:30:00Z",
    "2025-03-14 09:30:00.25",
    "2025/3/4 9:30",
    "2025-03-30T02:30:00+08:00",
    "2025-03-30 02:30:00",
  ])
  .map((text) => [
    toTimestamp(text),
    toTimestamp(text, { zone: "Europe/Berlin" }),
    toTimestamp(text, { zone: "+08:00" }),
  ])
  .print("iso");
const APACHE = { format: "dd/MMM/yyyy:HH:mm:ss Z" };
env
  .fromData([1700000000])
  .map((seconds) => [
    toTimestamp(seconds, { format: "epoch-seconds" }),
    toTimestamp("1700000000.1239", { format: "epoch-seconds" }),
    toTimestamp("14/Mar/2025:09:30:00 +0100", APACHE),
    toTimestamp("3/14/25 9:30 PM", { format: "M/d/yy h:mm a", zone: "America/New_York" }),
    toTimestamp("09:30:01.5", { format: "HH:mm:ss.SSS" }),
    toTimestamp("22:15:35:11", { format: "HH:mm:ss:SSS" }),
    toTimestamp("22:15:35:123456", { format: "HH:mm:ss:SSSSSS" }),
    toTimestamp("20171223-2:5:9:6", { format: "yyyyMMdd-H:m:s:SSS" }),
    toTimestamp("081109 203615", { format: "yyMMdd HHmmss" }),
    Date.parse("2025-03-14T09:30:00Z"),
    Date.UTC(2025, 12, 32, 1),
  ])
  .print("formats");
env
  .fromData([0, -1, 1741944600123])
  .map((ts) => {
    const date = new Date(ts);
    return [
      date.toISOString(),
      date.getUTCFullYear(),
      date.getUTCMonth(),
      date.getUTCDay(),
      date.getUTCHours(),
      date > new Date(0),
    ];
  })
  .print("dates");
env.execute();
