import { recordMessages } from "../../messages/en/records.ts";
import { CodedError } from "../../messages/message.ts";

/** A value of one of two types. */
export class Either<L, R> {
  private constructor(
    private readonly side: "left" | "right",
    private readonly value: unknown,
  ) {}

  static Left<L, R = never>(value: L): Either<L, R> {
    return new Either("left", value);
  }

  static Right<R, L = never>(value: R): Either<L, R> {
    return new Either("right", value);
  }

  isLeft(): boolean {
    return this.side === "left";
  }

  isRight(): boolean {
    return this.side === "right";
  }

  /** The value. It is an error if this is a `Right`. */
  left(): L {
    if (this.isRight()) throw new CodedError(recordMessages.leftOfRight());
    return this.value as L;
  }

  /** The value. It is an error if this is a `Left`. */
  right(): R {
    if (this.isLeft()) throw new CodedError(recordMessages.rightOfLeft());
    return this.value as R;
  }

  /** @internal */
  get content(): unknown {
    return this.value;
  }

  toString(): string {
    return `${this.isLeft() ? "Left" : "Right"}(${String(this.value)})`;
  }
}
