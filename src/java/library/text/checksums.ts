import type { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { construct } from "../util/collection.ts";

const PACKAGE = "java.util.zip";

javaClass<{ updateByte(byte: number): void }>(`interface ${PACKAGE}.Checksum`, {
  "abstract void update(int)": "updateByte",
  "abstract void update(byte[], int, int)": "updateRange",
  "abstract long getValue()": "getValue",
  "abstract void reset()": "reset",
  "void update(byte[])"({ items }: JavaArray<number>): void {
    for (const byte of items) this.updateByte(byte);
  },
});

/** Each polynomial has its bits in reverse. */
for (const [name, polynomial] of Object.entries({ CRC32: 0xedb88320, CRC32C: 0x82f63b78 })) {
  class Crc extends JavaObject {
    remainder = -1;

    updateByte(byte: number): void {
      let bits = this.remainder ^ (byte & 0xff);
      for (let step = 0; step < 8; step++) bits = (bits >>> 1) ^ (bits & 1 ? polynomial : 0);
      this.remainder = bits;
    }
  }

  javaClass(`class ${PACKAGE}.${name} implements Checksum`, Crc, {
    [`${name}()`]: construct,
    "void update(int)": "updateByte",
    "void update(byte[], int, int)"({ items }: JavaArray<number>, offset: number, count: number): void {
      if (offset < 0 || count < 0 || offset + count > items.length) throw exception("ArrayIndexOutOfBoundsException");
      for (const byte of items.slice(offset, offset + count)) this.updateByte(byte);
    },
    "long getValue()"(): number {
      return ~this.remainder >>> 0;
    },
    "void reset()"(): void {
      this.remainder = -1;
    },
  });
}
