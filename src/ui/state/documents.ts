import { decodeText } from "../../formats/text-file.ts";
import { text } from "../messages/text.ts";
import { LIMITS } from "./limits.ts";
import { currentDocument, newDocument, type PageSettings, type PipelineDocument, usePage } from "./store.ts";

function change(changesTo: (document: PipelineDocument) => Partial<PipelineDocument>): void {
  usePage.setState((state) => {
    const current = currentDocument(state);
    return { documents: state.documents.map((each) => (each === current ? { ...each, ...changesTo(each) } : each)) };
  });
}

export function setCode(code: string): void {
  change(() => ({ code }));
}

export function changeSettings(changes: Partial<PageSettings>): void {
  change(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

export function setSocketLines(socket: string, lines: readonly string[]): void {
  change(({ sockets }) => ({ sockets: { ...sockets, [socket]: lines } }));
}

export function openDocument(documentId: string): void {
  usePage.setState({ documentId, inputTab: undefined, isPlaying: false });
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
  usePage.setState(({ files }) => ({ files: files.filter((file) => file.name !== name) }));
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
        usePage.setState(({ files }) => ({
          files: [...files.filter((old) => old.name !== name), { name, bytes }],
          inputTab: name,
        }));
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  usePage.setState({ notice: problems.join(" ") || undefined });
}
