// The driver reads only gzip by itself.
import { decompress as fromZstd } from "fzstd";
import kafkajs from "kafkajs";
import { decompress as fromLz4 } from "lz4js";
import { uncompress as fromSnappy } from "snappyjs";

const { CompressionCodecs, CompressionTypes } = kafkajs;
const FRAMED_SNAPPY = Buffer.from("\x82SNAPPY\0", "latin1");

/** Java's producers write a header of 16 bytes and then blocks, each after its length. Others write one bare block. */
function fromFramedSnappy(bytes: Buffer): Uint8Array {
  if (!bytes.subarray(0, FRAMED_SNAPPY.length).equals(FRAMED_SNAPPY)) return fromSnappy(bytes);
  const blocks: Uint8Array[] = [];
  for (let start = 16, end; start < bytes.length; start = end) {
    end = start + 4 + bytes.readUInt32BE(start);
    blocks.push(fromSnappy(bytes.subarray(start + 4, end)));
  }
  return Buffer.concat(blocks);
}

const DECODERS = {
  [CompressionTypes.Snappy]: fromFramedSnappy,
  [CompressionTypes.LZ4]: fromLz4,
  [CompressionTypes.ZSTD]: fromZstd,
};
for (const [type, decode] of Object.entries(DECODERS))
  Object.assign(CompressionCodecs, { [type]: () => ({ decompress: (bytes: Buffer) => Buffer.from(decode(bytes)) }) });
