import { collections } from "./collections.ts";
import { expressions } from "./expressions.ts";
import type { Generator } from "./generator.ts";
import { statements } from "./statements.ts";
import { text } from "./text.ts";

export const GENERATORS: Generator[] = [collections, expressions, statements, text];
