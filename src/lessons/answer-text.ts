import { ACCOUNTS } from "../explain/balance.ts";
import { en as explain } from "../explain/en.ts";
import { accounts as chineseAccounts } from "../explain/zh-accounts.ts";
import type { Ask } from "../workspace/guide.ts";
import type { Language } from "./prose.ts";

// The run gives an answer in one form for all languages, such as "5". The page shows it as "after row 5" or
// "第 5 行之后", and people type it in any of these forms, whatever the language of their page.

export const NOTHING = "nothing";
export const AT_THE_END = "end";
export const IN_THE_SAVEPOINT = "saved";
const FATES = [...ACCOUNTS, IN_THE_SAVEPOINT] as const;
const GLOBAL_WINDOW = explain.names.globalWindow;

const WORDS = {
  en: {
    nothing: "nothing",
    atTheEnd: "at the end of the input",
    globalWindow: GLOBAL_WINDOW,
    afterRow: (row: string) => `after row ${row}`,
    subtask: (index: string) => `subtask ${index}`,
    fates: { ...explain.accounts, saved: "in the savepoint" },
  },
  zh: {
    nothing: "没有",
    atTheEnd: "输入结束时",
    globalWindow: "全局窗口",
    afterRow: (row: string) => `第 ${row} 行之后`,
    subtask: (index: string) => `子任务 ${index}`,
    fates: { ...chineseAccounts, saved: "在保存点中" },
  },
} satisfies Record<Language, unknown>;

const LANGUAGES = Object.keys(WORDS) as Language[];

/** The answers of each kind that are words, and so are translated. */
const NAMED: Partial<Record<Ask["kind"], readonly string[]>> = {
  fate: FATES,
  rowBefore: [AT_THE_END],
  windowsOf: [GLOBAL_WINDOW],
};

/** The ways to write a number, once the text is normalized. */
const NUMBERED: Partial<Record<Ask["kind"], RegExp>> = {
  rowBefore: /^(?:after)?(?:row|第)?(\d+)行?(?:[之以]?后)?$/,
  subtaskOf: /^(?:subtask|子任务)?#?(\d+)$/,
  count: /^(\d+)(?:results?|[条个](?:结果)?)?$/,
};

export function isFate(answer: string): answer is (typeof FATES)[number] {
  return FATES.some((fate) => fate === answer);
}

/** A choice that is no possible answer, such as "never", is shown as its author wrote it. */
export function formatAnswer({ kind }: Ask, answer: string, language: Language): string {
  const words = WORDS[language];
  const isNumber = /^\d+$/.test(answer);
  if (answer === NOTHING) return words.nothing;
  if (kind === "fate" && isFate(answer)) return words.fates[answer];
  if (kind === "windowsOf" && answer === GLOBAL_WINDOW) return words.globalWindow;
  if (kind === "rowBefore" && answer === AT_THE_END) return words.atTheEnd;
  if (kind === "rowBefore" && isNumber) return words.afterRow(answer);
  return kind === "subtaskOf" && isNumber ? words.subtask(answer) : answer;
}

/** The reverse of `formatAnswer`, for text in either language. */
export function parseAnswer(ask: Ask, text: string): string {
  const typed = normalize(text);
  const named = [NOTHING, ...(NAMED[ask.kind] ?? [])].find((answer) =>
    [answer, ...LANGUAGES.map((language) => formatAnswer(ask, answer, language))].map(normalize).includes(typed),
  );
  return named ?? NUMBERED[ask.kind]?.exec(typed)?.[1] ?? text.trim();
}

export function isSameAnswer(ask: Ask, a: string, b: string): boolean {
  return normalize(parseAnswer(ask, a)) === normalize(parseAnswer(ask, b));
}

/** Spaces, case, a unit of seconds, a full stop and the way to type a comma, a minus or infinity make no difference. */
function normalize(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("−", "-")
    .replaceAll("、", ",")
    .replace(/\+?(?:∞|\binf(?:inity)?\b)/g, "∞")
    .replace(/[.。]\s*$|(?<=\d)\s*(?:s\b|秒)|\s/g, "");
}
