import type { LanguageTools } from "../language.ts";
import { tools as typescript } from "../typescript/tools.ts";

export const tools: LanguageTools = { ...typescript, isJob: (text) => /\bvoid\s+main\s*\(/.test(text) };
