import type { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { compareLongs, hashLong, type Long, wrapLong, xorLongs } from "../../runtime/long.ts";
import { cast, JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { badNumber } from "../lang/number-parsing.ts";
import { digestOf } from "../text/encodings.ts";
import { sharedRandom } from "./random.ts";

/** The hexadecimal digits of each group. */
const GROUP_LENGTHS = [8, 4, 4, 4, 12];

export class UUID extends JavaObject {
  constructor(
    readonly high: Long,
    readonly low: Long,
  ) {
    super();
  }

  static parse(text: string): UUID {
    if (text.length > 36) throw exception("IllegalArgumentException", "UUID string too large");
    const groups = text.split("-");
    if (groups.length !== 5) throw exception("IllegalArgumentException", `Invalid UUID string: ${text}`);
    const bits = groups.reduce((all, group, place) => {
      const wrong = group.search(/[^\da-f]/i);
      if (group === "" || wrong >= 0) badNumber(group && `Error at index ${wrong} in: "${group}"`);
      const size = 4 * GROUP_LENGTHS[place]!;
      return (all << BigInt(size)) | BigInt.asUintN(size, BigInt(`0x${group}`));
    }, 0n);
    return new UUID(wrapLong(bits >> 64n), wrapLong(bits));
  }

  compareTo(other: unknown): number {
    const { high, low } = cast<UUID>(other, "java.util.UUID");
    return compareLongs(this.high, high) || compareLongs(this.low, low);
  }

  override equals(other: unknown): boolean {
    return other instanceof UUID && other.high === this.high && other.low === this.low;
  }

  override hashCode(): number {
    return hashLong(xorLongs(this.high, this.low));
  }

  override toString(): string {
    const hexOf = (half: Long): string => BigInt.asUintN(64, BigInt(half)).toString(16).padStart(16, "0");
    return (hexOf(this.high) + hexOf(this.low)).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  }

  override toPlain(): unknown {
    return this.toString();
  }
}

function uuidOf(source: ArrayLike<number>, version: number): UUID {
  const bytes = Uint8Array.from(source);
  bytes[6] = (bytes[6]! & 0x0f) | (version << 4);
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  const view = new DataView(bytes.buffer);
  return new UUID(wrapLong(view.getBigInt64(0)), wrapLong(view.getBigInt64(8)));
}

javaClass("final class java.util.UUID implements Serializable, Comparable<UUID>", UUID, {
  "UUID(long, long)": (high: Long, low: Long) => new UUID(high, low),
  "static UUID randomUUID()": () => uuidOf(sharedRandom.bytes(16), 4),
  "static UUID nameUUIDFromBytes(byte[])": ({ items }: JavaArray<number>) => uuidOf(digestOf("MD5", items), 3),
  "static UUID fromString(String)": UUID.parse,
  "int compareTo(UUID)": "compareTo",
  "long getMostSignificantBits()"(): Long {
    return this.high;
  },
  "long getLeastSignificantBits()"(): Long {
    return this.low;
  },
  "int version()"(): number {
    return Number((BigInt(this.high) >> 12n) & 0xfn);
  },
});
