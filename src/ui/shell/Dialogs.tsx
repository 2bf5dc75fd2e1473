import { lazy, type ReactElement, Suspense } from "react";
import { usePage } from "../state/store.ts";
import { FilePicker } from "./FilePicker.tsx";

const OpenDialog = lazy(() => import("./OpenDialog.tsx"));

/** Dialogs are loaded when the first is wanted. */
export function Dialogs(): ReactElement {
  const isWanted = usePage(({ dialog, previews }) => dialog !== undefined || previews.length > 0);
  return (
    <>
      <FilePicker />
      <Suspense>{isWanted && <OpenDialog />}</Suspense>
    </>
  );
}
