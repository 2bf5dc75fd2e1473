import type { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { Pattern } from "../text/pattern.ts";
import { LinkedHashMap } from "../util/hash-map.ts";
import { readOnlyList } from "../util/immutable.ts";
import { illegalArgument } from "../util/iteration.ts";
import { entriesOf, type JavaMap } from "../util/map.ts";
import { streamOf } from "../util/streams/pipeline.ts";
import { UnmodifiableMap } from "../util/unmodifiable.ts";
import { BASE } from "./packages.ts";
import { itemsIn, type Source } from "./sources.ts";
import { copyWith } from "../util/declaring.ts";

const textOf = (given: string | number): string => (typeof given === "number" ? String.fromCharCode(given) : given);

class Joiner extends JavaObject {
  skipsNulls = false;
  nullText: string | null = null;

  constructor(readonly separator: string) {
    super();
  }

  textOf(part: unknown): string {
    return toText(requireNonNull(part ?? this.nullText));
  }

  join(parts: readonly unknown[]): string {
    const kept = this.skipsNulls ? parts.filter((part) => part !== null) : parts;
    return kept.map((part) => this.textOf(part)).join(this.separator);
  }
}

/** What joins or splits entries, and what does so for a key and its value. */
class Pair<A, B> extends JavaObject {
  constructor(
    readonly outer: A,
    readonly inner: B,
  ) {
    super();
  }
}

class MapJoiner extends Pair<Joiner, string> {}

function joinAll(this: Joiner, parts: Source): string {
  return this.join(itemsIn(parts));
}

function mapJoiner(this: Joiner, separator: string | number): MapJoiner {
  return new MapJoiner(this, textOf(separator));
}

const joiner = (separator: string | number): Joiner => new Joiner(textOf(separator));

javaClass(`class ${BASE}.Joiner`, Joiner, {
  "static Joiner on(String)": joiner,
  "static Joiner on(char)": joiner,
  "Joiner skipNulls()"(): Joiner {
    return copyWith(this, { skipsNulls: true });
  },
  "Joiner useForNull(String)"(nullText: string): Joiner {
    return copyWith(this, { nullText });
  },
  "String join(Iterable<?>)": joinAll,
  "String join(Iterator<?>)": joinAll,
  "String join(Object[])": joinAll,
  "String join(Object, Object, Object...)"(first: unknown, second: unknown, rest: JavaArray): string {
    return this.join([first, second, ...rest.items]);
  },
  "Joiner.MapJoiner withKeyValueSeparator(String)": mapJoiner,
  "Joiner.MapJoiner withKeyValueSeparator(char)": mapJoiner,
});

javaClass(`final class ${BASE}.Joiner.MapJoiner`, MapJoiner, {
  "String join(Map<?, ?>)"(map: JavaMap): string {
    const { outer, inner } = this;
    return outer.join(entriesOf(map).map((pair) => pair.map((part) => outer.textOf(part)).join(inner)));
  },
});

const WHITESPACE = /[\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;

class Splitter extends JavaObject {
  trims = false;
  omitsEmpty = false;
  limit = Infinity;

  /** A number is the length of each part. */
  constructor(private readonly separator: string | Pattern | number) {
    super();
  }

  split(given: unknown): string[] {
    const text = toText(requireNonNull(given));
    const parts: string[] = [];
    let from = 0;
    for (const { start, end } of [...this.separatorsIn(text), { start: text.length, end: text.length }]) {
      const part = this.trimmed(text.slice(from, start));
      if (part !== "" || !this.omitsEmpty) {
        if (parts.length + 1 === this.limit) return [...parts, this.trimmed(text.slice(from))];
        parts.push(part);
      }
      from = end;
    }
    return parts;
  }

  private separatorsIn(text: string): { start: number; end: number }[] {
    const { separator } = this;
    if (separator instanceof Pattern) return separator.regex.findAll(text);
    const found: { start: number; end: number }[] = [];
    if (typeof separator === "number")
      for (let start = separator; start < text.length; start += separator) found.push({ start, end: start });
    else
      for (let start = text.indexOf(separator); start >= 0; start = text.indexOf(separator, start + separator.length))
        found.push({ start, end: start + separator.length });
    return found;
  }

  private trimmed(part: string): string {
    let [start, end] = [0, part.length];
    while (this.trims && start < end && WHITESPACE.test(part[start]!)) start++;
    while (this.trims && start < end && WHITESPACE.test(part[end - 1]!)) end--;
    return part.slice(start, end);
  }
}

class MapSplitter extends Pair<Splitter, Splitter> {}

function splitter(separator: string | number): Splitter {
  if (separator === "") throw illegalArgument("The separator may not be the empty string.");
  return new Splitter(textOf(separator));
}

function mapSplitter(this: Splitter, separator: string | number | Splitter): MapSplitter {
  return new MapSplitter(this, separator instanceof Splitter ? separator : splitter(separator));
}

function splitToList(this: Splitter, text: unknown): object {
  return readOnlyList(this.split(text));
}

javaClass(`final class ${BASE}.Splitter`, Splitter, {
  "static Splitter on(String)": splitter,
  "static Splitter on(char)": splitter,
  "static Splitter on(java.util.regex.Pattern)": (pattern: Pattern) => new Splitter(pattern),
  "static Splitter onPattern(String)": (source: string) => new Splitter(new Pattern(source)),
  "static Splitter fixedLength(int)"(length: number): Splitter {
    if (length < 1) throw illegalArgument("The length may not be less than 1");
    return new Splitter(length);
  },
  "Splitter trimResults()"(): Splitter {
    return copyWith(this, { trims: true });
  },
  "Splitter omitEmptyStrings()"(): Splitter {
    return copyWith(this, { omitsEmpty: true });
  },
  "Splitter limit(int)"(limit: number): Splitter {
    if (limit < 1) throw illegalArgument(`must be greater than zero: ${limit}`);
    return copyWith(this, { limit });
  },
  "Iterable<String> split(CharSequence)": splitToList,
  "List<String> splitToList(CharSequence)": splitToList,
  "Stream<String> splitToStream(CharSequence)"(text: unknown): object {
    return streamOf(this.split(text));
  },
  "Splitter.MapSplitter withKeyValueSeparator(String)": mapSplitter,
  "Splitter.MapSplitter withKeyValueSeparator(char)": mapSplitter,
  "Splitter.MapSplitter withKeyValueSeparator(Splitter)": mapSplitter,
});

javaClass(`final class ${BASE}.Splitter.MapSplitter`, MapSplitter, {
  "Map<String, String> split(CharSequence)"(text: unknown): JavaMap {
    const map = new LinkedHashMap();
    for (const chunk of this.outer.split(text)) {
      const parts = this.inner.split(chunk);
      if (parts.length !== 2) throw illegalArgument(`Chunk [${chunk}] is not a valid entry`);
      if (map.put(parts[0], parts[1]) !== null) throw illegalArgument(`Duplicate key [${parts[0]}] found.`);
    }
    return new UnmodifiableMap(map);
  },
});

interface Case {
  /** The separator between words, which is empty for camel case. */
  separator: string;
  spell(word: string, place: number): string;
}

const lower = (word: string): string => word.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
const upper = (word: string): string => word.replace(/[a-z]/g, (letter) => letter.toUpperCase());
const capitalized = (word: string): string => upper(word.slice(0, 1)) + lower(word.slice(1));

javaEnum<string, Case>(
  `enum ${BASE}.CaseFormat`,
  {
    LOWER_HYPHEN: { separator: "-", spell: lower },
    LOWER_UNDERSCORE: { separator: "_", spell: lower },
    LOWER_CAMEL: { separator: "", spell: (word, place) => (place === 0 ? lower(word) : capitalized(word)) },
    UPPER_CAMEL: { separator: "", spell: capitalized },
    UPPER_UNDERSCORE: { separator: "_", spell: upper },
  },
  {
    "String to(CaseFormat, String)"(target: LibraryEnum<Case>, text: string): string {
      if (target === this) return text;
      const { separator, spell } = target.value;
      const words = text.split(this.value.separator || /(?=[A-Z])/);
      return words.map(spell).join(separator);
    },
  },
);
