import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import peggy from "peggy";
import type { Plugin } from "vite";

/** Above the line breaks, which Peggy counts. */
const FIRST_CODE = 0x100;

/**
 * `import { parse, terminals } from "./start.peggy"` compiles that grammar together with the others in its folder.
 * Each rule of the imported file can be the start.
 *
 * The parser reads tokens and not text, so its grammar needs no rules for spaces, comments or the ends of words. Its
 * input has one character for each token, and `terminals` gives the character for each word of the grammar's literals.
 */
export function grammar(): Plugin {
  return {
    name: "tidemark:grammar",
    async load(id) {
      if (!id.endsWith(".peggy")) return;
      const names = (await readdir(dirname(id))).filter((name) => name.endsWith(".peggy")).sort();
      const files = [...new Set([id, ...names.map((name) => join(dirname(id), name).replaceAll("\\", "/"))])];
      for (const file of files) this.addWatchFile(file);
      const sources = await Promise.all(
        files.map(async (source) => ({ source, text: await readFile(source, "utf8") })),
      );
      try {
        return { code: compile(sources), moduleType: "js" };
      } catch (error) {
        const isPlaced = error instanceof peggy.GrammarError || error instanceof peggy.parser.SyntaxError;
        throw isPlaced ? new Error(error.format(sources), { cause: error }) : error;
      }
    },
  };
}

function compile(sources: peggy.SourceText[]): string {
  const terminals = new Map<string, string>();

  function encode(word: string): string {
    if (!terminals.has(word)) terminals.set(word, String.fromCharCode(FIRST_CODE + terminals.size));
    return terminals.get(word)!;
  }

  const encodeLiterals = peggy.compiler.visitor.build({
    literal(node) {
      // A phrase becomes a sequence, so that an error is placed at the word that differs.
      const elements = node.value.split(" ").map((word) => ({ ...node, value: encode(word) }));
      Object.assign(node, elements.length === 1 ? elements[0] : { type: "sequence", elements });
    },
  });

  const parser = peggy.generate(sources, {
    output: "source",
    format: "es",
    allowedStartRules: peggy.parser.parse(sources[0]!.text).rules.map(({ name }) => name),
    plugins: [
      {
        use({ passes }) {
          // Errors should name terminals, and not classes of their characters.
          const others = passes.transform.filter(({ name }) => name !== "mergeCharacterClasses");
          passes.transform = [encodeLiterals, ...others];
        },
      },
    ],
  });
  return `${parser}\nexport const terminals = new Map(${JSON.stringify([...terminals])});\n`;
}
