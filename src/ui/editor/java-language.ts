import type { monaco } from "./monaco.ts";

export const JAVA = "java";

export function checkJava(_model: monaco.editor.ITextModel): void {}
