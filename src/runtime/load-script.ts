import { SCRIPT_URL } from "../messages/script-line.ts";

interface WorkerScope {
  importScripts?(url: string): void;
  __script?: unknown;
}

const named = (code: string): string => `${code}\n//# sourceURL=${SCRIPT_URL}`;

/**
 * Evaluates an expression so that stack traces name its lines. Errors and operators get their line numbers from those.
 */
export function loadScript(expression: string): unknown {
  // Evaluate it first even in WebKit, since `importScripts` does not report why code fails to parse.
  const value: unknown = (0, eval)(named(expression));
  const scope = globalThis as WorkerScope;
  if (!scope.importScripts || String((0, eval)(named("new Error().stack"))).includes(SCRIPT_URL)) return value;

  // WebKit gives evaluated code no name and no lines. It names imported code by its URL, and this one ends in the name.
  scope.importScripts(`data:text/javascript;charset=utf-8,${encodeURIComponent(named(`__script = ${expression}`))}`);
  return scope.__script;
}
