// Modules that the plugins in scripts/vite provide.

declare module "*?iife" {
  /** The module and its imports, bundled into one classic script. */
  const source: string;
  export default source;
}

declare module "virtual:api-declarations" {
  /** The text of each of the API's declaration files, by its path from `index.d.ts`'s folder. */
  const files: Record<string, string>;
  export default files;
}

declare module "*.peggy" {
  /** The character that stands for each word of the grammar in the parser's input. */
  export const terminals: ReadonlyMap<string, string>;
  export function parse(input: string, options: { startRule: string; [option: string]: unknown }): unknown;
  export class SyntaxError extends Error {
    expected: ({ type: "literal"; text: string } | { type: "other"; description: string } | { type: "any" })[];
    location: { start: { offset: number } };
  }
}

declare module "*?iife-url" {
  /** Where that script can be fetched. */
  const url: string;
  export default url;
}
