// Seeded texts, formats and zones: valid ones, near misses, and what people type.
import { DateTime } from "luxon";
import { Choices } from "../../random/choices.ts";

export interface TimeCase {
  call: "toTimestamp" | "Date.parse" | "Date.UTC";
  text: string;
  format?: string;
  /** The zone. For `Date.parse`, it is the machine's zone. */
  zone: string;
}

/**
 * Each zone comes with a day on which its clocks changed. Their rules have stood for years, so any Node and any JDK
 * have the same.
 */
const CHANGES: [zone: string, day: string][] = [
  ["Europe/Berlin", "2025-03-30"],
  ["Europe/Berlin", "2025-10-26"],
  ["America/Los_Angeles", "2024-03-10"],
  ["America/Los_Angeles", "2024-11-03"],
  ["America/Sao_Paulo", "2017-10-15"],
  ["Australia/Lord_Howe", "2024-04-07"],
  ["Australia/Lord_Howe", "2024-10-06"],
  ["Asia/Shanghai", "1991-09-15"],
  ["Europe/Dublin", "2023-10-29"],
];
const ZONES =
  `UTC utc GMT Z UT CET EET EST MST HST PST pst CST IST JST BST AST CTT PDT CEST MSK EST5EDT PRC Etc/GMT+8 asia/tokyo
  Asia/Kolkata Asia/Kathmandu US/Eastern Mars/Olympus local +08:00 +8 -05:30 -00:30 +0800 +8:00 +14 +18:01 +25 GMT+8 gmt+8 UTC+08:00
  utc-3 GMT+05:45 GMT+0 GMT+0800 UT+8 gmt-0`.split(/\s+/);
const OFFSETS =
  `Z z +00:00 -00:00 +08:00 +0800 +08 +8 -05:30 -0530 +530 -00:30 +14:00 +18:00 +18:30 +25:00 +08:75 +08:00:00 UTC
  GMT GMT+8`.split(/\s+/);

const DATES =
  `yyyy-MM-dd yyyy/M/d dd/MM/yyyy MM/dd/yy d.M.yy yyyyMMdd yyMMdd dd/MMM/yyyy MMM_d,_yyyy d_MMMM_y EEE,_dd_MMM_yyyy
  EEEE_LLLL_d_uuuu E_uu-LL-dd MMM_dd yyyy-MM yyyy yyyyy-M-d yyyyyy-MM-dd yyyy年M月d日 yMd`.split(/\s+/);
const TIMES =
  `HH:mm:ss HH:mm:ss HH:mm H:m:s HH HHmmss Hmm hh:mm:ss hh:mm:ss_a h:mm_a ha a_hh:mm mm:ss HH'h'mm HH时mm分ss秒
  h_'o''clock'_a HH''mm`.split(/\s+/);
const FRACTIONS = [".SSS", ".S", ",SSS", ".SSSSSS", ":SSS", ":SS", " S", "SSS", "','SSS", ":SSSSSSSSS"];
const ZONE_LETTERS = ["X", "XXX", " Z", "Z", " xx", " z", " z", "'['z']'", " 'GMT'Z", "'Z'", " 'EST'"];
/** Letters that Java, Luxon or Moment know, and mistakes. */
const STRAYS = "YYYY DD D T zzz VV G kk K n w Q yyy ddd aa a ss ' [ ] . \\E".split(" ");

function timeOf(choose: Choices): { time: DateTime; zone: string } {
  const [zone, day] = choose.pick(...CHANGES);
  const millis = choose.chance(0.4)
    ? Date.parse(day) + choose.integer(-4, 16) * 900_000
    : choose.integer(0, 2e9) * 1000 + choose.integer(0, 999);
  return { time: DateTime.fromMillis(millis, { zone: "UTC", locale: "en-US" }), zone };
}

function formatOf(choose: Choices): string {
  const time = choose.pick(...TIMES) + choose.maybe(0.3, choose.pick(...FRACTIONS));
  const date = choose.pick(...DATES);
  const both = date + choose.pick(" ", " ", "'T'", ":", ", ", "", " 'at' ") + time;
  const format = choose.pick(both, both, both, date, time, `${time} ${date}`).replaceAll("_", " ");
  const whole = format + choose.maybe(0.4, choose.pick(...ZONE_LETTERS)) + choose.maybe(0.05, choose.pick(...STRAYS));
  return choose.chance(0.03) ? `[${whole}]` : whole;
}

/** Now and then a field is one that no date has, or has too few digits. */
function fieldOf(choose: Choices, token: string, { time, zone }: ReturnType<typeof timeOf>): string {
  if (token.startsWith("'")) return token.slice(1, -1) || "'";
  if (/^[XxZ]/.test(token)) return choose.pick(...OFFSETS);
  if (token.startsWith("z")) return choose.pick(zone, choose.pick(...ZONES));
  if (token.startsWith("S")) {
    const digits = `${time.toFormat("SSS")}${choose.pick("000", "999", "456").repeat(6)}`;
    return digits.slice(
      0,
      choose.chance(0.6) ? token.length : choose.pick(choose.integer(1, 10), choose.integer(1, 21)),
    );
  }
  if (/^[a-z]/i.test(token) && choose.chance(0.04))
    return choose.pick(
      "0",
      "00",
      "7",
      "12",
      "13",
      "24",
      "29",
      "30",
      "31",
      "32",
      "60",
      "61",
      "0099",
      "Sept",
      "Feb",
      "Mon",
    );
  return time.toFormat(token.replace(/u/g, "y").replace(/^E{1,2}$/, "EEE"));
}

function written(choose: Choices, format: string, moment: ReturnType<typeof timeOf>): string {
  const text = format.replace(/'[^']*'|([A-Za-z])\1*/g, (token) => fieldOf(choose, token, moment));
  if (choose.chance(0.8)) return text;
  const at = choose.integer(0, text.length);
  return choose.pick(
    text.toUpperCase(),
    text.toLowerCase(),
    `${choose.pick(" ", "\u00a0", "\ufeff")}${text} `,
    text.replace(/\b0(?=\d)/g, ""),
    text.replace(" ", choose.pick("  ", "\u00a0", "\u202f")),
    text.replace(/\d\d:\d\d(:\d\d)?/, choose.pick("24:00:00", "24:00", "23:59:60")),
    text.replace(/\d\d([-/])\d\d(?![-/\d])/, "02$130"),
    text.slice(0, at),
    text.slice(0, at) + choose.pick("", ..."09 :.,-+/TZ５") + text.slice(at + choose.integer(0, 1)),
  );
}

/** What people give with no format. */
function usualFormatOf(choose: Choices): string {
  const date = choose.pick(
    "yyyy-MM-dd",
    "yyyy-MM-dd",
    "yyyy-MM-dd",
    "yyyy/MM/dd",
    "yyyy-M-d",
    "yyyy.MM.dd",
    "yyyyMMdd",
    choose.pick(...DATES),
  );
  const time = choose.pick(
    "HH:mm:ss",
    "HH:mm:ss.SSS",
    "HH:mm:ss.SSSSSS",
    "HH:mm:ss,SSS",
    "HH:mm",
    "H:mm",
    "HH",
    "HHmmss",
    "h:mm a",
  );
  const zone = choose.pick("", "", "", "'Z'", "X", "X", " X", "X'['z']'", "'['z']'", " z");
  return date.replaceAll("_", " ") + choose.maybe(0.85, choose.pick("'T'", " ") + time + zone);
}

function epochOf(choose: Choices): string {
  const digits = (least: number, most: number): string =>
    choose.several(least, most, () => choose.integer(0, 9)).join("");
  const whole = choose.pick("", "", "-", "+") + digits(0, 21);
  return whole + choose.pick("", "", `.${digits(0, 9)}`, choose.pick("e3", " ", "L", ",5"));
}

export function timeCaseOf(seed: number): TimeCase {
  const choose = new Choices(seed);
  const moment = timeOf(choose);
  const zone = choose.pick("UTC", moment.zone, moment.zone, choose.pick(...ZONES));
  const kind = choose.integer(1, 20);
  if (kind <= 11) {
    const format = formatOf(choose);
    return { call: "toTimestamp", text: written(choose, format, moment), format, zone };
  }
  if (kind === 12)
    return {
      call: "toTimestamp",
      text: epochOf(choose),
      format: `epoch-${choose.pick("seconds", "millis", "micros", "nanos")}`,
      zone,
    };
  if (kind === 13) {
    const parts = [choose.pick(0, 24, 99, 100, 1969, 2024), ...choose.several(0, 6, () => choose.integer(-2, 70))];
    return { call: "Date.UTC", text: parts.join(), zone: "UTC" };
  }
  const text = written(choose, usualFormatOf(choose), moment);
  return kind <= 17 ? { call: "toTimestamp", text, zone } : { call: "Date.parse", text, zone: moment.zone };
}
