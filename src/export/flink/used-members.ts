// Cuts the helper classes down to what a job reaches. Members are told apart by name alone, so overloads stay together.

const TEXT_OR_COMMENT = /"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|\/\/.*|\/\*[^]*?\*\//g;
const ANNOTATION = /@\w+(?:\([^)]*\))?/g;

interface Member {
  /** The member's text, with the comment and the blank lines before it. */
  text: string;
  /** Undefined for a member that is kept whenever its class is, such as a constructor or an instance method. */
  name: string | undefined;
}

interface Helper {
  /** Up to the brace that opens the class. */
  head: string;
  members: Member[];
  tail: string;
}

/** Blanks out comments and literals, and keeps the text's length. */
function codeOf(text: string): string {
  return text.replace(TEXT_OR_COMMENT, (found) => " ".repeat(found.length));
}

function optionalNameOf(code: string): string | undefined {
  const [declaration = ""] = code.replace(ANNOTATION, "").split(/[({=;]/);
  const type = /\b(?:class|interface|enum|record)\s+(\w+)/.exec(declaration)?.[1];
  if (type) return type;
  // Serialization reads the first of these, and the second declares several fields.
  if (/serialVersionUID|,\s*\w+\s*=[^=]/.test(code.split(/[({]/)[0]!)) return undefined;
  return /\bstatic\b[^]*\s(\w+)\s*$/.exec(declaration)?.[1];
}

function parse(text: string): Helper {
  const code = codeOf(text);
  const bodyStart = code.indexOf("{", code.search(/\b(class|interface|enum|record)\s/)) + 1;
  const members: Member[] = [];
  let [start, depth, isField] = [bodyStart, 0, false];
  for (let at = bodyStart; at < code.lastIndexOf("}"); at++) {
    const mark = code[at]!;
    if ("({".includes(mark)) depth++;
    if (")}".includes(mark)) depth--;
    if (depth > 0) continue;
    isField ||= mark === "=";
    if (mark !== ";" && (mark !== "}" || isField)) continue;
    members.push({ text: text.slice(start, at + 1), name: optionalNameOf(code.slice(start, at + 1)) });
    [start, isField] = [at + 1, false];
  }
  return { head: text.slice(0, bodyStart), members, tail: text.slice(start) };
}

function written({ head, members, tail }: Helper, all: readonly Member[]): string {
  // A field that followed another with no blank line may now follow something else.
  const texts = members.map((member, place) =>
    all[all.indexOf(member) - 1] === members[place - 1] ? member.text : member.text.replace(/^\n+/, "\n\n"),
  );
  const text = `${head}${texts.join("").replace(/^\n+/, "\n")}${tail}`;
  const words = new Set(
    codeOf(text)
      .replace(/^import .*/gm, "")
      .match(/\w+/g),
  );
  return text
    .replace(/^import .*\.(\w+);\n/gm, (line, name: string) => (words.has(name) ? line : ""))
    .replace(/\n{3,}/g, "\n\n");
}

/** Returns these classes without the helpers, and the helpers' static members, that no other class uses. */
export function withUsedMembers(
  classes: Readonly<Record<string, string>>,
  isHelper: (name: string) => boolean,
): Record<string, string> {
  const entries = Object.entries(classes);
  const helpers = new Map(entries.filter(([name]) => isHelper(name)).map(([name, text]) => [name, parse(text)]));
  const used = new Set<Member | Helper>();

  function use(owner: string, name?: string): void {
    const helper = helpers.get(owner);
    if (!helper) return;
    used.add(helper);
    for (const member of helper.members) {
      if (member.name !== name || used.has(member)) continue;
      used.add(member);
      follow(owner, member.text);
    }
  }

  function follow(owner: string, text: string): void {
    const words = codeOf(text).match(/[\w$]+|::|[^\s\w$]/g) ?? [];
    words.forEach((word, place) => {
      const isQualified = words[place - 1] === "." || words[place - 1] === "::";
      if (!isQualified || words[place - 2] === "this") use(owner, word);
      if (!helpers.has(word)) return;
      use(word);
      // Type arguments may stand between the class and its member.
      let next = place + 2;
      for (let depth = 0; words[next] === "<" || depth > 0; next++) depth += { "<": 1, ">": -1 }[words[next]!] ?? 0;
      if (words[place + 1] === "." || words[place + 1] === "::") use(word, words[next]);
    });
  }

  for (const [name, text] of entries) if (!helpers.has(name)) follow(name, text);
  return Object.fromEntries(
    entries.flatMap(([name, text]) => {
      const helper = helpers.get(name);
      if (!helper) return [[name, text]];
      const members = helper.members.filter((member) => used.has(member));
      return used.has(helper) ? [[name, written({ ...helper, members }, helper.members)]] : [];
    }),
  );
}
