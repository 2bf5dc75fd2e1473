import { CodedError, type Message } from "../../messages/message.ts";

/** A value of the wrong type. It keeps the value, so that the engine can look for the cell of a file that caused it. */
export class ValueError extends CodedError {
  readonly #value: unknown;

  constructor(coded: Message, value: unknown) {
    super(coded);
    this.#value = value;
  }

  get value(): unknown {
    return this.#value;
  }
}
