// Where the systems are. Addresses and passwords stay in this process.
import { existsSync, readFileSync } from "node:fs";
import { parse, type ParseError } from "jsonc-parser";
import { FormatError } from "../formats/remark.ts";
import { decodeText } from "../formats/text-decoding.ts";
import { fileMessages } from "../messages/en/files.ts";
import { systemMessages } from "../messages/en/systems.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { SYSTEM_NAMES, type System } from "./requests.ts";
import { isDocument } from "./values.ts";

export const CONNECTIONS_FILE = "tidemark.connections.json";
const VARIABLE = "TIDEMARK_CONNECTION_";
const SCHEMES: Record<System, string[]> = {
  mysql: ["mysql", "mariadb"],
  mongodb: ["mongodb", "mongodb+srv"],
  kafka: ["kafka", "kafkas"],
  redis: ["redis", "rediss"],
  elasticsearch: ["http", "https"],
};

/** A parsed address. `URL` is not enough, since it takes only one host. */
export interface Address {
  url: string;
  scheme: string;
  username: string;
  password: string;
  hosts: string[];
  parameters: URLSearchParams;
}

const normalized = (name: string): string => name.toUpperCase().replaceAll("-", "_");

function parseAddress(name: string, url: string): Address {
  const [, scheme, username = "", password = "", hosts, search] =
    /^([\w+]+):\/\/(?:([^:@/]*)(?::([^@/?#]*))?@)?([^/?#@]+)[^?@]*(\?.*)?$/.exec(url) ?? [];
  try {
    return {
      url,
      scheme: scheme!.toLowerCase(),
      username: decodeURIComponent(username),
      password: decodeURIComponent(password),
      hosts: hosts!.split(","),
      parameters: new URLSearchParams(search),
    };
  } catch {
    throw new CodedError(systemMessages.notAnAddress(name));
  }
}

function readFile(path: string): [string, string][] {
  const text = decodeText(path, readFileSync(path), {});
  const errors: ParseError[] = [];
  const parsed: unknown = parse(text, errors, { allowTrailingComma: true });
  const isWhole = errors.length === 0 && isDocument(parsed);
  if (isWhole && Object.values(parsed).every((url) => typeof url === "string"))
    return Object.entries(parsed as Record<string, string>);
  // The error does not quote the file's text, which has passwords.
  const line = errors[0] && text.slice(0, errors[0].offset).split("\n").length;
  throw new FormatError(path, { line, message: fileMessages.badConnections() });
}

export class Connections {
  /** The file is read at each use, so that a server need not be started again after a change. */
  constructor(
    private readonly file = CONNECTIONS_FILE,
    private readonly environment = process.env,
  ) {}

  addressOf(name: string, system: System): Address {
    const listed = existsSync(this.file) ? readFile(this.file) : [];
    const url = this.environment[VARIABLE + normalized(name)] ?? listed.find(([each]) => each === name)?.[1];
    if (url === undefined)
      throw new CodedError(systemMessages.noConnection(name, CONNECTIONS_FILE, VARIABLE + normalized(name)));
    const address = parseAddress(name, url.trim());
    if (SCHEMES[system].includes(address.scheme)) return address;
    throw new CodedError(systemMessages.otherSystem(name, SYSTEM_NAMES[system], SCHEMES[system][0]!));
  }
}

/**
 * An error's message with the address removed, since it may reach a browser or a log. A driver's own message has no
 * code.
 */
export function messageFrom(error: unknown, address: Address): Message | string {
  const { message, code, errors } = error as NodeJS.ErrnoException & Partial<AggregateError>;
  const text = redacted(message || (errors?.[0] as Error | undefined)?.message || code || String(error), address);
  // The arguments of a coded message would still hold whatever was taken out of its text.
  return error instanceof CodedError && text === message ? error.coded : text;
}

function redacted(message: string, { url, username, password, hosts }: Address): string {
  let text = message;
  const secrets = [url, ...hosts, ...hosts.map((host) => host.replace(/:\d+$/, "")), password].filter(Boolean);
  for (const secret of secrets) {
    const whole = new RegExp(
      `(?<![\\p{L}\\p{N}])${secret.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}(?![\\p{L}\\p{N}])`,
      "gu",
    );
    text = text.replace(whole, "…");
  }
  return text.replaceAll(`'${username}'@`, "…@").replace(/(\d{1,3}(\.\d{1,3}){3}|::1):\d+/g, "…");
}
