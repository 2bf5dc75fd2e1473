/** Formats a size in bytes, in the same way in every language. */
export function formatSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)}\u00a0KiB` : `${(bytes / 2 ** 20).toFixed(1)}\u00a0MiB`;
}
