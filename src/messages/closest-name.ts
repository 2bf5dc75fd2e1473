/**
 * The longest name that is compared, since comparing two names takes time proportional to the product of their lengths.
 */
const LONGEST_COMPARED = 100;

/**
 * The name that was most likely meant, if any is close. Case is ignored, and a swap of two letters counts as one typo.
 */
export function closestName(written: string, names: Iterable<string>): string | undefined {
  if (written.length > LONGEST_COMPARED) return undefined;
  let closest: string | undefined;
  let least = Math.min(3, Math.floor(written.length / 3)) + 1;
  for (const name of names) {
    if (Math.abs(name.length - written.length) >= least) continue;
    const distance = editDistance(written.toUpperCase(), name.toUpperCase());
    if (distance < least) [closest, least] = [name, distance];
  }
  return closest;
}

function editDistance(a: string, b: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const replaced = isSwap ? beforeLast[j - 2]! + 1 : last[j - 1]! + Number(a[i - 1] !== b[j - 1]);
      row.push(Math.min(replaced, last[j]! + 1, row[j - 1]! + 1));
    }
    [beforeLast, last] = [last, row];
  }
  return last[b.length]!;
}
