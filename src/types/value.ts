/** Any value at all. As a bound on a result type, it makes `[a, b]` infer as a tuple and not as an array. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export type Value = [unknown] | {} | null | undefined;

/** The default of a type parameter that cannot be inferred, so that ordinary scripts need no annotations. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Untyped = any;
