import { store } from "../page/page.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { createBackgroundQueue } from "../session/background-queue.ts";

/** The queue that the trials of fixes, the trade-off and the search for a small example share. */
export const backgroundQueue = createBackgroundQueue(store, new Sandbox());
