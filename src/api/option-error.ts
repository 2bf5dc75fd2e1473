import { CodedError, type Message } from "../messages/message.ts";

/** An option is read long after it was set, so its error brings the line that set it. */
export class OptionError extends CodedError {
  constructor(
    message: Message,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}
