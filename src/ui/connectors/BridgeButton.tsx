import type { ReactElement, ReactNode } from "react";
import { useBridgeStatus } from "./bridge.ts";

interface BridgeButtonProps {
  isPrimary: boolean;
  isWaiting?: boolean;
  onPress(): void;
  children: ReactNode;
}

/** A button that a double click or a held key presses only once. It is never `disabled`, which would lose the focus. */
export function BridgeButton({ isPrimary, isWaiting = false, onPress, children }: BridgeButtonProps): ReactElement {
  const isOff = useBridgeStatus((status) => status !== "ready") || isWaiting;
  return (
    <button
      type="button"
      className={isPrimary ? "button primary" : "button"}
      aria-disabled={isOff}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={(event) => !isOff && event.detail <= 1 && onPress()}
    >
      {children}
    </button>
  );
}
