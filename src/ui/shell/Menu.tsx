import * as Dropdown from "@radix-ui/react-dropdown-menu";
import type { ReactElement } from "react";
import "./overlays.css";

/** A label, and what choosing it does. One with nothing to do is disabled. */
type Item = [label: string, choose: (() => void) | undefined];

/** `children` is the button that opens it. */
export function Menu({ items, children }: { items: Item[]; children: ReactElement }): ReactElement {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{children}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
          {items.map(([label, choose]) => (
            <Dropdown.Item key={label} disabled={!choose} onSelect={() => choose?.()}>
              {label}
            </Dropdown.Item>
          ))}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}
