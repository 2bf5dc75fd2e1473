/** Words that link to an item in the trace. */
export interface Reference {
  id: number;
  text: string;
}

export type Sentence = (string | Reference)[];

export type Phrase = string | number | Reference | Sentence;

/** Builds a sentence from a template, keeping its references. */
export function say(strings: TemplateStringsArray, ...parts: Phrase[]): Sentence {
  return strings.flatMap((string, index) => {
    const part = parts[index] ?? [];
    return [string, typeof part === "number" ? part.toLocaleString("en") : part].flat();
  });
}

export function joined(parts: readonly Phrase[], separator: string): Sentence {
  return parts.flatMap((part, index) => say`${index > 0 ? separator : ""}${part}`);
}

export function plainText(sentence: Sentence): string {
  return sentence.map((part) => (typeof part === "string" ? part : part.text)).join("");
}
