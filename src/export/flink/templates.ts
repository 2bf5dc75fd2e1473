import type { ProjectNames } from "./names.ts";

const TEMPLATES = import.meta.glob<string>("./template/**/*", { query: "?raw", import: "default", eager: true });

/** What follows the jar in the command that runs a job with data files. */
export const DATA_ARGUMENT = ' "$PWD/data"';

export function filled(template: string, names: ProjectNames, more: Record<string, string> = {}): string {
  const values: Record<string, string> = { ...names, mainClass: `${names.packageName}.${names.className}`, ...more };
  return TEMPLATES[`./template/${template}`]!.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name]!);
}

export function folderOf(side: "main" | "test", { packageName }: ProjectNames): string {
  return `src/${side}/java/${packageName.replaceAll(".", "/")}`;
}

/** The text of each file in a folder of templates, by its path there. */
export function templatesIn(folder: string): [path: string, text: string][] {
  const start = `./template/${folder}/`;
  return Object.entries(TEMPLATES).flatMap(([path, text]) =>
    path.startsWith(start) ? [[path.slice(start.length), text]] : [],
  );
}

/** A README of the named files in `template/readme`. A part that does not apply is false. */
export function readmeOf(
  parts: readonly (string | false)[],
  names: ProjectNames,
  more?: Record<string, string>,
): string {
  return parts.flatMap((part) => (part ? filled(`readme/${part}.md`, names, more) : [])).join("\n");
}
