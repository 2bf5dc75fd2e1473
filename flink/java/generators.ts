import { expressions } from "./expressions.ts";
import type { Generator } from "./generator.ts";
import { statements } from "./statements.ts";
import { text } from "./text.ts";

export const GENERATORS: Generator[] = [expressions, statements, text];
