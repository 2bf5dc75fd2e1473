import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Declarations } from "./emit-declarations.ts";

const CACHE = "node_modules/.cache/tidemark/declarations.json";
const TOOLS = ["scripts/vite/emit-declarations.ts", "tsconfig.json", "package-lock.json"];

/** Emitting takes seconds, and each build, worker and test run would do it again. */
export async function cachedDeclarations(root: string): Promise<Declarations> {
  const file = join(root, CACHE);
  const known = readIfCurrent(root, file);
  if (known) return known;

  const { emitDeclarations } = await import("./emit-declarations.ts");
  const declarations = emitDeclarations(root);
  // Another process may be reading the file.
  const draft = `${file}.${randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, JSON.stringify({ digest: digestOf(root, declarations), declarations }));
  renameSync(draft, file);
  return declarations;
}

function readIfCurrent(root: string, file: string): Declarations | undefined {
  try {
    const { digest, declarations } = JSON.parse(readFileSync(file, "utf8"));
    return digest === digestOf(root, declarations) ? declarations : undefined;
  } catch {
    // There is no cache yet, or one of its sources is gone.
    return undefined;
  }
}

function digestOf(root: string, { sources }: Declarations): string {
  const hash = createHash("sha256").update(root);
  for (const path of [...TOOLS.map((tool) => join(root, tool)), ...sources]) hash.update(readFileSync(path));
  return hash.digest("hex");
}
