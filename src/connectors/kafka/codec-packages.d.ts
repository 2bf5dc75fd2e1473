// These packages come without declarations.

declare module "lz4js" {
  export function decompress(frame: Uint8Array): Uint8Array;
}

declare module "snappyjs" {
  export function uncompress(block: Uint8Array): Uint8Array;
}
