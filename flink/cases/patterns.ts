// Named groups, the places where Java's patterns differ from JavaScript's, and escapes in URIs.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const REQUEST = /^(?<client_ip>\S+) (?<clientIp>[A-Z]+) (?<$path>[^ ?]+)(?:\?(?<查询>\S*))? (?<status>\d{3})$/;
const PAIR = /(?<the_key>\w+)=(?<value>[^&\s]*)/g;
const lines = env.fromData(["1.2.3.4 GET /a?x=1&y= 200", "::1 POST /b 503", "junk"]);

lines
  .flatMap((line) => {
    const match = line.match(REQUEST);
    if (!match?.groups) return [];
    const { client_ip, $path: path, status } = match.groups;
    return [{ client_ip, path, status: Number(status), query: match.groups.查询 ?? "none", verb: match[2] }];
  })
  .print("match");
lines.map((line) => REQUEST.exec(line)?.groups?.status ?? "none").print("exec");
lines
  .flatMap((line) => {
    const groups = REQUEST.exec(line)?.groups;
    return groups ? [JSON.stringify(groups)] : [];
  })
  .print("groups");
lines.map((line) => [...line.matchAll(PAIR)].map((m) => `${m.groups!.the_key}:${m.groups!["value"]}`)).print("all");
lines
  .flatMap<string>((line, out) => {
    for (const { groups } of line.matchAll(PAIR)) out.collect(groups!.the_key);
  })
  .print("loop");
lines
  .flatMap<string>((line, out) => {
    const digits = /(?<first_digit>\d)\d*/g;
    let match;
    while ((match = digits.exec(line)) !== null) out.collect(`${match[0]} ${match.groups!.first_digit}`);
  })
  .print("steps");
lines
  .map((line) => {
    const { verb = "?" } = line.match(/ (?<verb>[A-Z]+) /)?.groups ?? {};
    const [, first, second] = line.match(/^(\S+) (\S+)/) ?? [];
    return `${verb} ${first ?? "-"} ${second ?? "-"}`;
  })
  .print("defaults");
lines
  .map((line) => [
    line.replace(REQUEST, "$<clientIp> $<client_ip> $<$path> [$<查询>] [$<nothing>] $$<status>"),
    line.replace(/(?<word>[a-z]+)/, "<$<word>|$<other>>"),
    line.replace(/(\d)/, "$<word$1>"),
    /(?<a_b>.)\k<a_b>/u.test(line),
    new RegExp("^(?<_>\\d)\\.", "m").test(line),
    line.replace(/[a-z]/, (letter) => `$1${letter.toUpperCase()}`),
    line.replace(/(\w)=(\d)?/g, (_, key, value) => `${value}:${key}`),
    line.search(/\d{3}/),
  ])
  .print("replace");

env
  .fromData(["a\r\nb\n", "a\u0085b", "\u212a \u017f \u0131 k", "Éé ßẞ", "\v\0\x01", "a&&b-]^{", "潮汐 😀", ""])
  .map((text) => [
    text.replace(/^|$/gm, "|"),
    text.replace(/[a-z]/gi, "_"),
    text.replace(/[a-z]/giu, "_"),
    text.replace(/é|ß/gi, "_"),
    text.replace(/[^é]+/gi, "_"),
    text.replace(/[\v\0\cA]/g, "_"),
    text.replace(/[&&\]^-]|{/g, "_"),
    text.replace(/\p{Script=Han}|\u{1f600}/gu, "_"),
    text.replace(/😀|[^\S\n]/g, "_"),
    text.replace(/[\u0080-\uffff]+/g, "_"),
    text.replace(/(?<=\ba{1,2}).\B/gsu, "_"),
  ])
  .print("dialect");

function attempt(text: string, change: (text: string) => string): string {
  try {
    return change(text);
  } catch (error) {
    return `${error} ${(error as Error).name} ${error instanceof URIError} ${error instanceof TypeError}`;
  }
}
env
  .fromData([
    ...["a+b%20c", "%E6%BD%ae%f0%9f%98%80", "%2F%3f%23%25%2525%41", "%24\\$1", "100%", "%2", "%zz", "%E6%BD", "%C0%80"],
    ...["%ED%A0%80", "%F4%90%80%80", "%EF%BF%BD", "%E6%2F%BD", "潮 😀;/?:@&=+$,#-_.!~*'()[]"],
  ])
  .map((text) => [
    attempt(text, decodeURIComponent),
    attempt(text, (each) => decodeURI(each)),
    encodeURIComponent(text),
    encodeURI(text),
    attempt(text + "😀".charAt(0), encodeURIComponent),
  ])
  .print("uris");
env.execute();
