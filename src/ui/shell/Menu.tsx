import { cloneElement, type ReactElement } from "react";
import { useSecondStage } from "./use-second-stage.ts";

export interface MenuProps {
  /** A label, and what choosing it does. One with nothing to do is disabled. */
  items: [label: string, choose: (() => void) | undefined][];
  /** The button that opens it. */
  children: ReactElement<{ disabled?: boolean }>;
}

export function Menu(props: MenuProps): ReactElement {
  const stage = useSecondStage();
  return stage ? <stage.DropdownMenu {...props} /> : cloneElement(props.children, { disabled: true });
}
