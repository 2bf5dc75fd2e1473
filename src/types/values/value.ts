/** Any value at all. As a bound on a result type, it makes `[a, b]` infer as a tuple and not as an array. */
export type Value = Present | null | undefined;

/** A bound without `null`, under which the arguments `1, 2` infer as `number` and not as `1 | 2`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export type Present = [unknown] | {};

/** The default of a type parameter that cannot be inferred, so that ordinary scripts need no annotations. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Untyped = any;
