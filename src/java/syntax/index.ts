export { COMPLETION_MARK } from "./completion-mark.ts";
export { mayDeclare, type Outline, outlineJava } from "./outline.ts";
export { parseJava } from "./parse.ts";
export { loadParser } from "./parser.ts";
export { JavaSyntaxError } from "./syntax-error.ts";
