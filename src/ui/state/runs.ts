import { scriptFailure } from "../../engine/outcome.ts";
import { text } from "../messages/text.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { runInputs } from "./run-inputs.ts";
import { currentDocument, usePage } from "./store.ts";
import { showPicture } from "./view.ts";

const TYPING_PAUSE_MILLIS = 200;
/** A run that ends within this is waited for. Replacing its workers would take longer, and a drag would show nothing. */
const GRACE_MILLIS = 400;

/** Runs the open document now, and again whenever it or a file changes. */
export function keepRunning(): void {
  const sandbox = new Sandbox();
  let timer: number | undefined;
  let latest = 0;
  let underWay: Promise<unknown> = Promise.resolve();

  async function run(ticket: number): Promise<void> {
    await underWay;
    if (ticket !== latest) return;
    const state = usePage.getState();
    const document = currentDocument(state);
    const running = runInputs(sandbox, { document, files: state.files });
    underWay = Promise.race([running, new Promise((resolve) => setTimeout(resolve, GRACE_MILLIS))]);
    const { lastRun, picture } = await running;
    if (usePage.getState().documentId !== document.id) return;
    try {
      if (picture) showPicture(picture, ticket === latest);
    } catch {
      lastRun.failure = scriptFailure(text.run.broken);
    }
    if (ticket !== latest) return;
    // The last good picture stays up, unless it is another pipeline's.
    usePage.setState((now) => ({
      lastRun,
      isBusy: false,
      picture: now.picture?.inputs.document.id === document.id ? now.picture : undefined,
    }));
  }

  function schedule(delay: number): void {
    const ticket = ++latest;
    clearTimeout(timer);
    timer = window.setTimeout(() => void run(ticket), delay);
    usePage.setState({ isBusy: true });
  }

  usePage.subscribe((state, previous) => {
    const [document, old] = [currentDocument(state), currentDocument(previous)];
    if (document === old && state.files === previous.files) return;
    schedule(document.id === old.id && document.code !== old.code ? TYPING_PAUSE_MILLIS : 0);
  });
  schedule(0);
}
