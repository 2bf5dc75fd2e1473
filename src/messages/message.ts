/** An error or a remark as plain data, so that it can be posted from a worker and worded in the reader's language. */
export interface Message {
  /** The message's catalog and name, as in `runner.noAnswer`. */
  code: string;
  args: readonly unknown[];
  /** The message in English. */
  text: string;
}

type Wordings = Record<string, (...args: never[]) => string>;

/** Where a wording takes text, its caller may give another message, which is then worded in the same language. */
type Arguments<Given extends unknown[]> = {
  [Place in keyof Given]: string extends Given[Place] ? Given[Place] | Message : Given[Place];
};

declare const wordings: unique symbol;

/** For each wording, a function that makes its message. */
export type Catalog<English extends Wordings> = {
  [Name in keyof English]: (...args: Arguments<Parameters<English[Name]>>) => Message;
} & { [wordings]?: English };

/** What another language has to provide for a catalog. */
export type Translation<Of extends { [wordings]?: Wordings }> = NonNullable<Of[typeof wordings]>;

/** The translations of all catalogs, by the catalogs' names. */
export type Translations = Record<string, Wordings>;

/** A bundle that uses none of a catalog's messages leaves it out. */
/* @__NO_SIDE_EFFECTS__ */
export function defineMessages<English extends Wordings>(catalog: string, english: English): Catalog<English> {
  const makers = Object.entries(english).map(([name, wording]) => [
    name,
    (...args: unknown[]): Message => ({
      code: `${catalog}.${name}`,
      args,
      text: wording(...(args.map((arg) => (isMessage(arg) ? arg.text : arg)) as never[])),
    }),
  ]);
  return Object.fromEntries(makers);
}

/**
 * Words a message in another language. A script can forge a message, so one that fits no translation stays in English.
 */
export function translate({ code, args, text }: Message, translations: Translations): string {
  const [catalog = "", name = ""] = code.split(".");
  // Inherited properties would let a code such as `constructor.assign` call a function of `Object`.
  if (!Object.hasOwn(translations, catalog) || !Object.hasOwn(translations[catalog]!, name)) return text;
  try {
    const worded = args.map((arg) => (isMessage(arg) ? translate(arg, translations) : arg));
    return String(translations[catalog]![name]!(...(worded as never[])));
  } catch {
    return text;
  }
}

function isMessage(value: unknown): value is Message {
  const { code, args, text } = (value ?? {}) as Partial<Message>;
  return typeof code === "string" && Array.isArray(args) && typeof text === "string";
}

/** The most values and characters in a message. Parts may be shared, so a few objects can stand for very many. */
const LARGEST_MESSAGE = 1_000_000;
const DEEPEST_MESSAGE = 32;

/** Whether this is a message of plain data only, which can be posted, and small enough to be worded at once. */
export function isPortable(message: unknown): message is Message {
  let room = LARGEST_MESSAGE;
  function fits(value: unknown, depth: number): boolean {
    room -= typeof value === "string" || Array.isArray(value) ? value.length + 1 : 1;
    if (room < 0 || depth > DEEPEST_MESSAGE || typeof value === "function" || typeof value === "symbol") return false;
    if (typeof value !== "object" || value === null) return true;
    const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    return isPlain && Object.values(value).every((part) => fits(part, depth + 1));
  }
  return isMessage(message) && fits(message, 0);
}

/** An error of Tidemark's own. Its `message` is the English. */
export class CodedError extends Error {
  constructor(
    readonly coded: Message,
    options?: ErrorOptions,
  ) {
    // eslint-disable-next-line tidemark/coded-errors -- This is the error that has a code.
    super(coded.text, options);
    // Like `message`, it is left out when a program logs, compares or serializes the error.
    Object.defineProperty(this, "coded", { enumerable: false });
  }
}
