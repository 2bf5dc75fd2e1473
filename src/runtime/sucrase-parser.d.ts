// Sucrase ships these declarations in a folder apart from the modules.

declare module "sucrase/dist/esm/parser/index.js" {
  export * from "sucrase/dist/types/parser/index.js";
}

declare module "sucrase/dist/esm/parser/tokenizer/types.js" {
  export * from "sucrase/dist/types/parser/tokenizer/types.js";
}
