import { javaHashCode } from "../../binary/java-hash.ts";
import { sizeOf } from "../../workspace/workspace.ts";
import type { TabChannel } from "../platform/tab-channel.ts";
import type { KeyValueStorage } from "../platform/web-storage.ts";
import type { WorkspaceDocument } from "../store/document.ts";
import type { PauseReason } from "../store/state.ts";

export type CrashGuardMessage = { kind: "ask" | "alive"; mark: string };

/** A run that has gone on for this long may be why its tab is being closed. */
const SUSPECT_AFTER_MILLIS = 2000;

/**
 * A run can take the whole tab down. Its mark in storage then outlives the tab, and keeps that code from running when
 * it is opened. A tab that is alive answers for its mark.
 */
export class CrashGuard {
  private own: { marks: string[]; since: number } | undefined = undefined;
  private awaited: { mark: string; onAlive(): void } | undefined = undefined;

  /** `shared` is seen by all tabs, and `perTab` only by this one, through reloads. */
  constructor(
    private readonly shared: KeyValueStorage,
    private readonly perTab: KeyValueStorage,
    private readonly tabs: TabChannel<CrashGuardMessage>,
  ) {
    tabs.listen(({ kind, mark }) => {
      if (kind === "ask" && this.own?.marks.includes(mark)) tabs.post({ kind: "alive", mark });
      if (kind === "alive" && this.awaited?.mark === mark) this.awaited.onAlive();
    });
    // This tab was reloaded, and not closed, so its user is there to see what the run does.
    for (const mark of perTab.get("left")?.split(" ") ?? []) shared.set(mark, undefined);
    perTab.set("left", undefined);
  }

  markRunning(document: WorkspaceDocument): void {
    const marks = marksOf(document);
    // The runs of a drag follow each other with the same marks, and writing to storage is slow.
    if (marks.join() !== this.own?.marks.join()) {
      this.clear();
      for (const mark of marks) this.shared.set(mark, "yes");
    }
    this.own = { marks, since: Date.now() };
  }

  clear(): void {
    for (const mark of this.own?.marks ?? []) this.shared.set(mark, undefined);
    this.own = undefined;
  }

  /** For a tab that is closed or reloaded. One that a run has frozen is still told of that. */
  leave(isRunning: boolean): void {
    if (!this.own || !isRunning || Date.now() - this.own.since < SUSPECT_AFTER_MILLIS) return this.clear();
    for (const mark of this.own.marks) this.shared.set(mark, "abandoned");
    this.perTab.set("left", this.own.marks.join(" "));
  }

  /** Why the document should not be run, unless `onAlive` is called: then its mark is only that of another tab. */
  suspicionOf(document: WorkspaceDocument, onAlive: () => void): PauseReason | undefined {
    const mark = marksOf(document).find((each) => !this.own?.marks.includes(each) && this.shared.get(each));
    this.awaited = mark === undefined ? undefined : { mark, onAlive };
    if (mark === undefined) return undefined;
    this.tabs.post({ kind: "ask", mark });
    return this.shared.get(mark) === "abandoned" ? "abandoned" : "crashed";
  }
}

/** A link or a dropped script gets a new id each time that it is opened, so it is also marked by what it holds. */
function marksOf({ id, code, files }: WorkspaceDocument): string[] {
  return [`running.${id}`, `running.${javaHashCode(code)}.${sizeOf(files)}`];
}
