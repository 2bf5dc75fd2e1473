// Lines that are no JSON, or lack a field, and the ways in which scripts skip them.
import { StreamExecutionEnvironment } from "tidemark";

interface Payment {
  card: string;
  amount: number;
  ts: number;
}
interface Click {
  user: string;
  count: number;
  tags: string[];
}
interface Login {
  name: string;
  tries: number;
  device?: { os: string };
}

function isClick(value: unknown): value is Click {
  return (
    typeof value === "object" &&
    value !== null &&
    "user" in value &&
    typeof (value as Click).count === "number" &&
    Array.isArray((value as Click).tags)
  );
}

function toLogin(line: string): Login | null {
  let login;
  try {
    login = JSON.parse(line) as Login;
  } catch {
    return null;
  }
  if (!login?.name || login.tries === undefined || login.tries === null) return null;
  return login;
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const BROKEN: string[] = [
  "",
  " ",
  "oops",
  '{"card":',
  "{} x",
  "{}{}",
  "{'a':1}",
  '{"a":01}',
  '{"a":1,}',
  "NaN",
  "\ufeff{}",
];
const ODD: string[] = [
  "null",
  "42",
  '"text"',
  "[1]",
  "{}",
  '{"other":1}',
  '{"a":"\t"}',
  "// note\n{}",
  "1 2",
  "-",
  "1.",
  "tru",
];
const lines = env.fromData([
  ...BROKEN,
  ...ODD,
  '{"card":"a","amount":1.5,"ts":1000}',
  '{"card":null,"amount":2,"ts":2000}',
  '{"card":"b","amount":"3","ts":3000}',
  '{"card":"c","ts":4000}',
  '{"user":"u","count":2,"tags":["x"]}',
  '{"user":"v","count":"2","tags":[]}',
  '{"user":"w","count":2,"tags":"x"}',
  '{"name":"n","tries":0,"device":{"os":"ios"}}',
  '{"name":"m","tries":3}',
  '{"name":"k","tries":null}',
]);

lines
  .flatMap<Payment>((line, out) => {
    try {
      const payment = JSON.parse(line) as Payment;
      if (payment.card && typeof payment.amount === "number") out.collect(payment);
    } catch {
      // A bad line is skipped.
    }
  })
  .map((payment) => JSON.stringify({ ...payment, ts: payment.ts + 1 }))
  .print("payments");
lines
  .flatMap<string>((line, out) => {
    try {
      const { card, ts = 0 } = JSON.parse(line) as Payment;
      out.collect(card ? `${card} ${ts}` : "no card");
    } catch {
      out.collect("no JSON");
    }
  })
  .print("destructured");
lines
  .flatMap<Click>((line, out) => {
    try {
      const value: unknown = JSON.parse(line);
      if (isClick(value)) out.collect(value);
    } catch {
      return;
    }
  })
  .print("guarded");
lines
  .flatMap<string>((line, out) => {
    const login = toLogin(line);
    if (login) out.collect(`${login.name} ${login.tries + 1} ${login.device?.os ?? "unknown"}`);
  })
  .print("logins");

function tryParse<T>(text: string): T | null {
  try {
    return JSON.parse(text) as T;
  } catch {
    return null;
  }
}
env
  .fromData(["null", "", '{"at":1500,"day":"soon"}', '{"at":"2024-05-03T09:53:25Z","day":"2024-05-04"}'])
  .flatMap<string>((line, out) => {
    const event = tryParse<{ at: number | string; day: string }>(line);
    if (!event) return;
    const millis = typeof event.at === "string" ? Date.parse(event.at) : event.at + 1;
    out.collect(`${millis} ${new Date(event.at).toISOString()}`);
    const day = new Date(event.day);
    if (!isNaN(day.getTime())) out.collect(day.toISOString());
  })
  .print("times");
env.execute();
