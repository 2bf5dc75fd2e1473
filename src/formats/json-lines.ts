import { showText } from "../types/show.ts";
import { FormatError, type ParsedFile, type TextOptions } from "./parsed-file.ts";
import { decodeText } from "./text-file.ts";

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;

export function parseJsonLines(name: string, bytes: Uint8Array, options: TextOptions): ParsedFile<unknown> {
  const parsed: ParsedFile<unknown> = { records: [], lines: [], remarks: [] };
  decodeText(name, bytes, options)
    .split("\n")
    .forEach((untrimmed, index) => {
      const text = untrimmed.trim();
      if (text === "") return;
      const exact = quoteLongIntegers(text);
      if (exact !== text && parsed.remarks.length === 0) {
        parsed.remarks.push(
          `${name}, line ${index + 1}: whole numbers with more digits than a number holds are read as text.`,
        );
      }
      try {
        parsed.records.push(JSON.parse(exact));
      } catch {
        const problem = `this is not one whole JSON value, as each line must be: ${showText(text, 80)}`;
        throw new FormatError(name, index + 1, problem);
      }
      parsed.lines.push(index + 1);
    });
  return parsed;
}

/** `JSON.parse` would round a 19-digit id, and so make different keys equal. */
function quoteLongIntegers(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  return json.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}
