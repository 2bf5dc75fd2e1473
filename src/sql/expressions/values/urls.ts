import { utf8Bytes, utf8Text } from "../../../jdk/characters.ts";

// These functions follow Java's `URL`, `URLEncoder` and `URLDecoder`. JavaScript's `URL` would normalise the parts.

const URL_PARTS =
  /^(?<protocol>https?|ftp|file|jar|mailto):(?:\/\/(?<authority>(?:(?<user>[^/?#@]*)@)?(?<host>\[[^\]]*\]|[^/?#:@]*)(?::\d*)?)(?=[/?#]|$)|(?!\/\/))(?<file>(?<path>[^?#]*)(?:\?(?<query>[^#]*))?)(?:#(?<ref>.*))?$/is;

/** A part of a URL, or null if the URL lacks the part or has a protocol that Java does not know. */
export function urlPart(address: string, part: string): string | null {
  const groups = URL_PARTS.exec(address.trim())?.groups;
  if (!groups) return null;
  const { protocol, authority, user, host = "", file, path, query, ref } = groups;
  const parts = { PROTOCOL: protocol!.toLowerCase(), AUTHORITY: authority, USERINFO: user, HOST: host };
  return new Map(Object.entries({ ...parts, FILE: file, PATH: path, QUERY: query, REF: ref })).get(part) ?? null;
}

export function encodeUrl(text: string): string {
  return text.replace(/[^\w.*-]/gu, (character) =>
    character === " "
      ? "+"
      : Array.from(utf8Bytes(character), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(""),
  );
}

export function decodeUrl(text: string): string | null {
  if (/%(?![\da-f]{2})/i.test(text)) return null;
  return text
    .replaceAll("+", " ")
    .replace(/(?:%..)+/g, (run) => utf8Text(Uint8Array.from(run.split("%").slice(1), (pair) => parseInt(pair, 16))));
}
