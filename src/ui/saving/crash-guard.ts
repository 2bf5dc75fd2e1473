import { readNote, writeNote } from "./notes.ts";

// A run can take the whole tab down. Its mark then outlives the tab, and keeps that code from running when it is opened.

let running: string | undefined;

export function markRunning(id: string | undefined): void {
  if (running !== undefined) writeNote("localStorage", `running.${running}`, undefined);
  if (id !== undefined) writeNote("localStorage", `running.${id}`, "yes");
  running = id;
}

export function didCrash(id: string): boolean {
  return id !== running && readNote("localStorage", `running.${id}`) !== undefined;
}

addEventListener("pagehide", () => markRunning(undefined));
