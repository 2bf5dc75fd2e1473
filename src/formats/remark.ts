import { fileMessages } from "../messages/en/files.ts";
import { CodedError, type Message } from "../messages/message.ts";

/** The option that would change what a reader did, and how a script passes it. The preview points to a control instead. */
export interface Advice {
  option: "encoding" | "header" | "decimal" | "path" | "skipLines" | "fillShortRows" | "columnTypes" | "skipBadRows";
  /** For `columnTypes`. */
  column?: string;
  inCode: Message;
}

/** Something to say about a file: a mistake in it, or what its reader decided. */
export interface Remark {
  line?: number;
  message: Message;
  advice?: Advice;
}

/** Formats a remark for the console and the command line. */
export function describeRemark(file: string, { line, message, advice }: Remark): Message {
  const whole = advice ? fileMessages.sentences(message, advice.inCode) : message;
  return line === undefined ? fileMessages.inFile(file, whole) : fileMessages.atLine(file, line, whole);
}

/** A mistake in a data file, or an ambiguity that an option would settle. */
export class FormatError extends CodedError {
  override name = "FormatError";

  constructor(
    readonly file: string,
    readonly remark: Remark,
  ) {
    super(describeRemark(file, remark));
  }
}

/** An error that the script threw has no code, and is not translated. */
export function problemOf(error: unknown): Message {
  if (error instanceof CodedError) return error.coded;
  return fileMessages.verbatim(error instanceof Error ? error.message : String(error));
}
