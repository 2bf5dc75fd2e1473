import { javaHashCode } from "../../../binary/java-hash.ts";
import { javaClass } from "../../runtime/declare.ts";
import { perEvaluation } from "../../runtime/evaluation.ts";
import { JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";

export class Locale extends JavaObject {
  static readonly ROOT = new Locale("");
  static readonly US = new Locale("en", "US");

  readonly language: string;
  readonly country: string;

  constructor(
    language: string,
    country = "",
    readonly variant = "",
  ) {
    super();
    this.language = language.toLowerCase();
    this.country = country.toUpperCase();
  }

  toLanguageTag(): string {
    return [this.language || "und", this.country, this.variant].filter(Boolean).join("-");
  }

  override equals(other: unknown): boolean {
    return other instanceof Locale && other.toLanguageTag() === this.toLanguageTag();
  }

  override hashCode(): number {
    return [this.language, "", this.country, this.variant].reduce(
      (hash, part) => (Math.imul(hash, 31) + javaHashCode(part)) | 0,
      0,
    );
  }

  override toString(): string {
    return `${this.language}_${this.country}_${this.variant}`.replace(/_+$/, "");
  }

  override toPlain(): unknown {
    return this.toString();
  }
}

const setting = perEvaluation(() => ({ locale: Locale.US }));

export function defaultLocale(): Locale {
  return setting().locale;
}

/** Only these languages have rules of their own for case. */
const OWN_CASES = new Set(["tr", "az", "lt"]);

export function lowerCaseIn(text: string, { language }: Locale): string {
  return OWN_CASES.has(language) ? text.toLocaleLowerCase(language) : text.toLowerCase();
}

export function upperCaseIn(text: string, { language }: Locale): string {
  return OWN_CASES.has(language) ? text.toLocaleUpperCase(language) : text.toUpperCase();
}

function forLanguageTag(tag: string): Locale {
  const [, language = "", country = ""] =
    /^([a-z]{2,8})(?:-[a-z]{4})?(?:-([a-z]{2}|\d{3}))?(?:-|$)/i.exec(tag.toString()) ?? [];
  return new Locale(language === "und" ? "" : language, country);
}

const TAGS = {
  ROOT: "und",
  ENGLISH: "en",
  US: "en-US",
  UK: "en-GB",
  CANADA: "en-CA",
  CHINESE: "zh",
  CHINA: "zh-CN",
  PRC: "zh-CN",
  SIMPLIFIED_CHINESE: "zh-CN",
  TAIWAN: "zh-TW",
  TRADITIONAL_CHINESE: "zh-TW",
  FRENCH: "fr",
  FRANCE: "fr-FR",
  CANADA_FRENCH: "fr-CA",
  GERMAN: "de",
  GERMANY: "de-DE",
  ITALIAN: "it",
  ITALY: "it-IT",
  JAPANESE: "ja",
  JAPAN: "ja-JP",
  KOREAN: "ko",
  KOREA: "ko-KR",
};

javaClass("final class java.util.Locale implements Cloneable, Serializable", Locale, {
  ...Object.fromEntries(
    Object.entries(TAGS).map(([name, tag]) => [`static final Locale ${name}`, () => forLanguageTag(tag)]),
  ),
  "Locale(String language)": (language: string) => new Locale(language),
  "Locale(String, String country)": (language: string, country: string) => new Locale(language, country),
  "Locale(String, String, String variant)": (language: string, country: string, variant: string) =>
    new Locale(language, country, variant),
  "static Locale forLanguageTag(String)": forLanguageTag,
  "static Locale getDefault()": defaultLocale,
  "static void setDefault(Locale)"(locale: Locale | null): void {
    setting().locale = requireNonNull(locale, "Can't set default locale to NULL");
  },
  "String getLanguage()"(): string {
    return this.language;
  },
  "String getCountry()"(): string {
    return this.country;
  },
  "String getVariant()"(): string {
    return this.variant;
  },
  "String toLanguageTag()": "toLanguageTag",
});
