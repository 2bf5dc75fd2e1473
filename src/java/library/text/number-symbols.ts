import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { defaultLocale, type Locale } from "./locale.ts";

/** How a locale writes numbers in Java 17. A browser's own data would differ from one release to the next. */
export interface NumberStyle {
  decimalSeparator: string;
  groupingSeparator: string;
  notANumber: string;
  currencySymbol: string;
  currencyCode: string;
  percentPattern: string;
  currencyPattern: string;
}

const ENGLISH: NumberStyle = {
  decimalSeparator: ".",
  groupingSeparator: ",",
  notANumber: "NaN",
  currencySymbol: "¤",
  currencyCode: "XXX",
  percentPattern: "#,##0%",
  currencyPattern: "¤#,##0.00",
};
const GERMAN: NumberStyle = {
  ...ENGLISH,
  decimalSeparator: ",",
  groupingSeparator: ".",
  percentPattern: "#,##0\u00a0%",
  currencyPattern: "#,##0.00\u00a0¤",
};
const FRENCH = { ...GERMAN, groupingSeparator: "\u202f" };
const ITALIAN = { ...GERMAN, percentPattern: "#,##0%" };
const PORTUGUESE = { ...ITALIAN, currencyPattern: "¤\u00a0#,##0.00" };
const RUSSIAN = { ...GERMAN, groupingSeparator: "\u00a0", notANumber: "не\u00a0число" };

function paying(currencySymbol: string, currencyCode: string, style: NumberStyle): NumberStyle {
  return { ...style, currencySymbol, currencyCode };
}

const STYLES = new Map(
  Object.entries({
    "": { ...ENGLISH, currencyPattern: "¤\u00a0#,##0.00" },
    en: ENGLISH,
    en_US: paying("$", "USD", ENGLISH),
    en_GB: paying("£", "GBP", ENGLISH),
    en_CA: paying("$", "CAD", ENGLISH),
    en_AU: paying("$", "AUD", ENGLISH),
    zh: ENGLISH,
    zh_CN: paying("¥", "CNY", ENGLISH),
    zh_TW: paying("$", "TWD", { ...ENGLISH, notANumber: "非數值" }),
    ja: ENGLISH,
    ja_JP: paying("￥", "JPY", { ...ENGLISH, currencyPattern: "¤#,##0" }),
    ko: ENGLISH,
    ko_KR: paying("₩", "KRW", { ...ENGLISH, currencyPattern: "¤#,##0" }),
    de: GERMAN,
    de_DE: paying("€", "EUR", GERMAN),
    es: GERMAN,
    es_ES: paying("€", "EUR", GERMAN),
    fr: FRENCH,
    fr_FR: paying("€", "EUR", FRENCH),
    fr_CA: paying("$\u00a0CA", "CAD", { ...FRENCH, groupingSeparator: "\u00a0" }),
    it: ITALIAN,
    it_IT: paying("€", "EUR", ITALIAN),
    pt: PORTUGUESE,
    pt_BR: paying("R$", "BRL", PORTUGUESE),
    ru: RUSSIAN,
    ru_RU: paying("₽", "RUB", RUSSIAN),
  }),
);

/** A locale's number style. A null locale means no localization. */
export function numberStyleOf(locale: Locale | null): NumberStyle {
  const style = locale === null ? ENGLISH : STYLES.get(locale.toString());
  if (style) return style;
  throw new CodedError(javaTextMessages.unsupportedLocale(String(locale)));
}

export class DecimalFormatSymbols extends JavaObject {
  readonly texts: NumberStyle & Record<"minusSign" | "percent" | "perMill" | "infinity" | "exponentSeparator", string>;

  constructor(locale = defaultLocale()) {
    super();
    const style = numberStyleOf(locale);
    this.texts = { ...style, minusSign: "-", percent: "%", perMill: "‰", infinity: "∞", exponentSeparator: "E" };
  }

  copy(): DecimalFormatSymbols {
    const copy = new DecimalFormatSymbols();
    Object.assign(copy.texts, this.texts);
    return copy;
  }
}

type TextName = keyof DecimalFormatSymbols["texts"];

function accessors(type: "char" | "String", names: Record<string, TextName>): Members {
  const members: Members = {};
  for (const [property, name] of Object.entries(names)) {
    members[`${type} get${property}()`] = function (this: DecimalFormatSymbols) {
      return type === "char" ? this.texts[name].charCodeAt(0) : this.texts[name];
    };
    members[`void set${property}(${type})`] = function (this: DecimalFormatSymbols, value: string | number) {
      this.texts[name] = typeof value === "number" ? String.fromCharCode(value) : value;
    };
  }
  return members;
}

javaClass("class java.text.DecimalFormatSymbols implements Cloneable, Serializable", DecimalFormatSymbols, {
  "DecimalFormatSymbols()": () => new DecimalFormatSymbols(),
  "DecimalFormatSymbols(Locale)": (locale: Locale) => new DecimalFormatSymbols(locale),
  "static DecimalFormatSymbols getInstance()": () => new DecimalFormatSymbols(),
  "static DecimalFormatSymbols getInstance(Locale)": (locale: Locale) => new DecimalFormatSymbols(locale),
  "Object clone()": "copy",
  ...accessors("char", {
    DecimalSeparator: "decimalSeparator",
    GroupingSeparator: "groupingSeparator",
    MinusSign: "minusSign",
    Percent: "percent",
    PerMill: "perMill",
  }),
  ...accessors("String", {
    NaN: "notANumber",
    Infinity: "infinity",
    CurrencySymbol: "currencySymbol",
    ExponentSeparator: "exponentSeparator",
  }),
});
