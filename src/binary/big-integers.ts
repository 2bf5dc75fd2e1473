/** Encodes a number as Java's `BigInteger.toByteArray` does: big-endian, in the fewest bytes that keep the sign. */
export function toTwosComplement(value: bigint): Uint8Array {
  const magnitude = value < 0n ? ~value : value;
  const length = Math.floor((magnitude === 0n ? 0 : magnitude.toString(2).length) / 8) + 1;
  const hex = BigInt.asUintN(length * 8, value)
    .toString(16)
    .padStart(length * 2, "0");
  return Uint8Array.from({ length }, (_, index) => parseInt(hex.slice(index * 2, index * 2 + 2), 16));
}

export function fromTwosComplement(bytes: Uint8Array): bigint {
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return BigInt.asIntN(bytes.length * 8, BigInt(`0x0${hex}`));
}
