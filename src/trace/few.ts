/** A list that mostly has one item or none, and then costs no array. Its items must not be arrays. */
export type Few<T> = T | T[] | undefined;

const NO_ITEMS: readonly never[] = [];

export function listOf<T>(few: Few<T>): readonly T[] {
  return few === undefined ? NO_ITEMS : Array.isArray(few) ? few : [few];
}

/** The result takes the place of the list that was given. */
export function plus<T>(few: Few<T>, item: T): Few<T> {
  if (few === undefined) return item;
  if (!Array.isArray(few)) return [few, item];
  few.push(item);
  return few;
}
