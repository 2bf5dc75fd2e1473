import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./styles/theme.css";
import "./styles/base.css";
import { watchForToken } from "./connectors/token.ts";
import { followSteps } from "./course/following.ts";
import { language } from "./messages/language.ts";
import { isLanguageMissing } from "./messages/text.ts";
import { actions, crashGuard, scheduler, shown, store } from "./page/page.ts";
import { App, BrokenPage } from "./shell/App.tsx";
import { prepareRun } from "./shell/prepare-run.ts";
import { openFirst } from "./shell/routing.ts";
import { hasUnsavedWork, isRunning } from "./store/selectors.ts";

const root = createRoot(document.getElementById("root")!);

async function start(): Promise<void> {
  document.documentElement.lang = language === "zh" && !isLanguageMissing ? "zh-Hans" : "en";
  if (isLanguageMissing) actions.suggestReload();
  watchForToken();
  followSteps();
  const isOpen = await openFirst();
  const { notice, embedding } = store.getState().shell;
  if (isOpen) scheduler.start(prepareRun);
  addEventListener("pagehide", () => crashGuard.leave(isRunning(store.getState())));
  addEventListener("beforeunload", (event) => {
    // A cell that is being edited takes its text to the document when it loses the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    if (!embedding && hasUnsavedWork(store.getState())) event.preventDefault();
  });
  const page = isOpen ? (
    <App />
  ) : (
    <p className="notice" role="alert">
      {notice}
    </p>
  );
  shown.hurry();
  shown.catchUp();
  root.render(<StrictMode>{page}</StrictMode>);
  // The copy for use offline is megabytes, which a blog's readers have not asked for.
  if (import.meta.env.PROD && !embedding) await navigator.serviceWorker?.register("./sw.js").catch(console.warn);
}

start().catch((error: unknown) => {
  console.error(error);
  root.render(<BrokenPage />);
});
