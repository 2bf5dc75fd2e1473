import { selectStatement } from "../../connectors/mysql/select.ts";
import { keyFormatOf, type Query, type Target } from "../../connectors/requests.ts";

/** Escapes bidirectional control characters, which reorder what is shown and could make a statement read as another. */
export function unmasked(sent: string): string {
  return sent.replace(/\p{Bidi_Control}/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function formatOptions(options: object): string[] {
  return Object.entries(options).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
}

/** Formats everything that decides what a source reads, with the defaults filled in. */
export function formatQuery(query: Query): string {
  if (query.system === "mysql") {
    const { splitBy, splits } = query;
    return [selectStatement(query), ...(splitBy ? formatOptions({ splitBy, splits }) : [])].join("\n");
  }
  const { system: _system, connection: _connection, ...options } = query;
  return formatOptions(query.system === "kafka" ? { ...options, keyFormat: keyFormatOf(query) } : options).join("\n");
}

/** The table, topic, command or index. */
export function subjectOf(request: Query | Target): string | undefined {
  if (request.system === "mysql") return request.table;
  if (request.system === "kafka") return request.topic;
  if (request.system === "mongodb") return request.collection;
  return request.system === "redis" ? request.command : request.index;
}
