import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./styles/theme.css";
import "./styles/base.css";
import { watchForToken } from "./connectors/token.ts";
import { followSteps } from "./course/following.ts";
import { language } from "./messages/language.ts";
import { openFirst } from "./saving/start.ts";
import { App } from "./shell/App.tsx";
import { loadSecondStage } from "./shell/use-second-stage.ts";
import { keepRunning } from "./state/runs.ts";
import { usePage } from "./state/store.ts";

async function start(): Promise<void> {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  watchForToken();
  loadSecondStage();
  followSteps();
  const isOpen = await openFirst();
  const { notice, embedding } = usePage.getState();
  if (isOpen) keepRunning();
  const page = isOpen ? (
    <App />
  ) : (
    <p className="notice" role="alert">
      {notice}
    </p>
  );
  createRoot(document.getElementById("root")!).render(<StrictMode>{page}</StrictMode>);
  // The copy for use offline is megabytes, which a blog's readers have not asked for.
  if (import.meta.env.PROD && !embedding) await navigator.serviceWorker?.register("./sw.js").catch(console.warn);
}

void start();
