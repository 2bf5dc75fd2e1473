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
