import { Either } from "../../../../types/values/either.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { equals, hashCode, JavaObject, toText } from "../../../runtime/object.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";

export abstract class JavaEither extends JavaObject {
  constructor(readonly value: unknown) {
    super();
    requireNonNull(value);
  }

  isLeft(): boolean {
    return this instanceof JavaLeft;
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaEither && other.isLeft() === this.isLeft() && equals(this.value, other.value);
  }

  override hashCode(): number {
    return hashCode(this.value);
  }

  override toString(): string {
    return `${this.isLeft() ? "Left" : "Right"}(${toText(this.value)})`;
  }

  override toPlain(): unknown {
    return this.isLeft() ? Either.Left(this.value) : Either.Right(this.value);
  }
}

export class JavaLeft extends JavaEither {}
export class JavaRight extends JavaEither {}

const EITHER = "org.apache.flink.types.Either";

javaClass(`abstract class ${EITHER}<L, R>`, JavaEither, {
  "static <L, R> Either<L, R> Left(L)": (value: unknown) => new JavaLeft(value),
  "static <L, R> Either<L, R> Right(R)": (value: unknown) => new JavaRight(value),
  "boolean isLeft()": "isLeft",
  "boolean isRight()"(): boolean {
    return !this.isLeft();
  },
  "L left()"(): unknown {
    if (!this.isLeft()) throw exception("IllegalStateException", "Cannot retrieve Left value on a Right");
    return this.value;
  },
  "R right()"(): unknown {
    if (this.isLeft()) throw exception("IllegalStateException", "Cannot retrieve Right value on a Left");
    return this.value;
  },
});

javaClass(`class ${EITHER}.Left<L, R> extends Either<L, R>`, JavaLeft, {
  "Left(L)": (value: unknown) => new JavaLeft(value),
  "static <L, R> Left<L, R> of(L)": (value: unknown) => new JavaLeft(value),
});

javaClass(`class ${EITHER}.Right<L, R> extends Either<L, R>`, JavaRight, {
  "Right(R)": (value: unknown) => new JavaRight(value),
  "static <L, R> Right<L, R> of(R)": (value: unknown) => new JavaRight(value),
});
