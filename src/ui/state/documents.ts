import { decodeText } from "../../formats/text-file.ts";
import { text } from "../messages/text.ts";
import { LIMITS } from "./limits.ts";
import { currentDocument, newDocument, type PageSettings, type PipelineDocument, usePage } from "./store.ts";
import { undoably } from "./undo.ts";

export function change(changesTo: (document: PipelineDocument) => Partial<PipelineDocument>, gesture?: unknown): void {
  undoably((state) => {
    const current = currentDocument(state);
    return { documents: state.documents.map((each) => (each === current ? { ...each, ...changesTo(each) } : each)) };
  }, gesture);
}

/** A stretch of typing is one step for the page's undo. The editor has its own, finer one. */
export function setCode(code: string): void {
  const document = currentDocument(usePage.getState());
  if (code !== document.code) change(() => ({ code }), `typing in ${document.id}`);
}

export function changeSettings(changes: Partial<PageSettings>): void {
  change(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

export function openDocument(documentId: string): void {
  usePage.setState({ documentId, inputTab: undefined, keyQuery: "", account: undefined, isPlaying: false });
}

/** Opens code beside the other documents, under a name that none of them has. */
export function openScript(name: string, code: string): void {
  const { documents } = usePage.getState();
  let id = name;
  for (let copy = 2; documents.some((document) => document.id === id); copy++) id = `${name} (${copy})`;
  usePage.setState({ documents: [...documents, newDocument(id, code)] });
  openDocument(id);
}

export function removeFile(name: string): void {
  undoably(({ files }) => ({ files: files.filter((file) => file.name !== name) }));
}

/** A script is opened, and any other file becomes one that pipelines can read. */
export async function addFiles(added: readonly File[]): Promise<void> {
  const problems: string[] = [];
  for (const file of added) {
    const { name } = file;
    try {
      if (file.size > LIMITS.fileBytes) throw new Error(text.files.tooLarge(name, LIMITS.fileBytes / 2 ** 20));
      const buffer = await file.arrayBuffer().catch((cause: unknown) => {
        throw new Error(text.files.unreadable(name), { cause });
      });
      const bytes = new Uint8Array(buffer);
      if (/\.[jt]s$/i.test(name)) openScript(name, decodeText(name, bytes, {}));
      else
        undoably(({ files }) => ({
          files: [...files.filter((old) => old.name !== name), { name, bytes }],
          inputTab: name,
        }));
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  usePage.setState({ notice: problems.join(" ") || undefined });
}
