const MOST_KEPT = 256;

/** Keeps what was made of each text, such as a pattern, which is mostly the same for every row. */
export function cached<T>(make: (text: string) => T): (text: string) => T {
  const made = new Map<string, T>();
  return (text) => {
    const known = made.get(text);
    if (known !== undefined || made.has(text)) return known as T;
    if (made.size === MOST_KEPT) made.clear();
    const value = make(text);
    made.set(text, value);
    return value;
  };
}
