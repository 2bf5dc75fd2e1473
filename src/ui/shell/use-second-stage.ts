import { create } from "zustand";
import { text } from "../messages/text.ts";
import { usePage } from "../state/store.ts";

/** Undefined until it has loaded. `lazy` would hold each part back for another 300 ms after that. */
export const useSecondStage = create<typeof import("./second-stage.ts") | undefined>(() => undefined);

export function loadSecondStage(): void {
  import("./second-stage.ts").then(
    (stage) => useSecondStage.setState(stage, true),
    () => usePage.setState({ notice: text.partlyLoaded }),
  );
}
