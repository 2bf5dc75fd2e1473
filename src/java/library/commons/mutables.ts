import { boxDouble, boxInt, boxLong, JavaNumber } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { addLongs, type Long, negateLong } from "../../runtime/long.ts";
import { asMethods, type Operation } from "../util/declaring.ts";
import { LANG_2, LANG_3 } from "./classes.ts";

type Box = JavaNumber & { value: Long; compareTo(other: unknown): number };

/** A mutable number keeps a box, which knows how to convert, compare and print the value. */
class MutableNumber extends JavaNumber {
  constructor(public box: Box) {
    super();
  }

  intValue(): number {
    return this.box.intValue();
  }

  longValue(): Long {
    return this.box.longValue();
  }

  override floatValue(): number {
    return this.box.floatValue();
  }

  doubleValue(): number {
    return this.box.doubleValue();
  }

  override equals(other: unknown): boolean {
    return other instanceof MutableNumber && this.box.equals(other.box);
  }

  override hashCode(): number {
    return this.box.hashCode();
  }

  override toString(): string {
    return this.box.toString();
  }

  override toPlain(): unknown {
    return this.box.value;
  }
}

function declare<T extends Long>(
  name: string,
  boxName: string,
  box: (value: T) => Box,
  plus: (a: T, b: T, sign: 1 | -1) => T,
): void {
  const [self, type] = [`Mutable${name}`, name.toLowerCase()];
  const Made = class extends MutableNumber {};
  const change = (number: MutableNumber, amount: Long, sign: 1 | -1): Long =>
    (number.box = box(plus(number.box.value as T, amount as T, sign))).value;
  const operations: Record<string, Operation<MutableNumber>> = {
    [`${boxName} getValue()`]: (number) => number.box,
    [`${boxName} to${boxName}()`]: (number) => number.box,
    [`void setValue(${type})`]: (number, value: T) => void (number.box = box(value)),
    [`void subtract(${type})`]: (number, amount: T) => void change(number, amount, -1),
    [`int compareTo(${self})`]: (number, other: MutableNumber) => number.box.compareTo(other.box),
  };
  for (const [verb, parameter, sign] of [
    ["Add", type, 1],
    ["Increment", "", 1],
    ["Decrement", "", -1],
  ] as const) {
    const step = (number: MutableNumber, amount: Long = 1): Long => change(number, amount, sign);
    operations[`void ${verb.toLowerCase()}(${parameter})`] = (number, amount?: Long) => void step(number, amount);
    operations[`${type} ${verb.toLowerCase()}AndGet(${parameter})`] = step;
    operations[`${type} getAnd${verb}(${parameter})`] = (number, amount?: Long) => {
      const before = number.box.value;
      step(number, amount);
      return before;
    };
  }
  const create = (value: Long = 0): MutableNumber => new Made(box(value as T));
  const members: Members = { ...asMethods(operations), [`${self}()`]: create, [`${self}(${type})`]: create };
  javaClass(`class ${LANG_3}.mutable.${self} extends Number implements Comparable<${self}>`, Made, members).alsoKnownAs(
    `${LANG_2}.mutable.${self}`,
  );
}

declare<number>("Int", "Integer", boxInt, (a, b, sign) => (a + sign * b) | 0);
declare<Long>("Long", "Long", boxLong, (a, b, sign) => addLongs(a, sign < 0 ? negateLong(b) : b));
declare<number>("Double", "Double", boxDouble, (a, b, sign) => a + sign * b);
