const scratch = new DataView(new ArrayBuffer(8));

export function doubleBits(value: number): bigint {
  if (Number.isNaN(value)) return 0x7ff8n << 48n;
  scratch.setFloat64(0, value);
  return scratch.getBigInt64(0);
}

export function doubleOfBits(bits: bigint): number {
  scratch.setBigInt64(0, bits);
  return scratch.getFloat64(0);
}

export function floatOfBits(bits: number): number {
  scratch.setInt32(0, bits);
  return scratch.getFloat32(0);
}

/** Whether the sign bit is set, as it is for negative zero too. */
export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** Implements `Math.getExponent`. */
export function binaryExponent(value: number): number {
  return Number((doubleBits(value) >> 52n) & 0x7ffn) - 1023;
}

/** Implements `Double.toHexString`. */
export function hexadecimalText(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const exponent = binaryExponent(value);
  const fraction = BigInt.asUintN(52, doubleBits(value)).toString(16).padStart(13, "0").replace(/0+$/, "") || "0";
  const power = value === 0 ? 0 : Math.max(exponent, -1022);
  return `${isNegative(value) ? "-" : ""}0x${Number(exponent >= -1022)}.${fraction}p${power}`;
}
