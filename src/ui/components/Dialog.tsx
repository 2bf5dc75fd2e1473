import * as Modal from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { text } from "../messages/text.ts";
import { actions } from "../page/page.ts";
import { IconButton } from "./IconButton.tsx";
import "./overlays.css";

interface DialogProps {
  title: string;
  children: ReactNode;
  /** The buttons at its foot, after Cancel. One that has no `type` submits. */
  actions?: ReactNode;
  size?: "small" | "medium" | "large";
  isBusy?: boolean;
  onSubmit?(): void;
  onClose?(): void;
}

export function Dialog(props: DialogProps): ReactElement {
  const {
    title,
    children,
    actions: buttons,
    size = "small",
    isBusy,
    onSubmit,
    onClose = () => actions.showDialog(undefined),
  } = props;
  const [opener] = useState(currentOpener);
  return (
    <Modal.Root open onOpenChange={onClose}>
      <Modal.Portal>
        <Modal.Overlay className="overlay" />
        <Modal.Content
          className="dialog"
          data-size={size}
          aria-busy={isBusy}
          aria-describedby={undefined}
          // A stray click must not throw away what was typed or chosen.
          onInteractOutside={(event) => buttons && event.preventDefault()}
          // A large dialog is read first, and its fields load later, so the dialog itself takes the focus.
          onOpenAutoFocus={(event) => {
            if (size !== "large") return;
            event.preventDefault();
            (event.target as HTMLElement).focus();
          }}
          // What closed it may have sent the focus elsewhere, such as to a line of the code.
          onCloseAutoFocus={() => document.activeElement === document.body && opener?.focus()}
        >
          <Modal.Title>{title}</Modal.Title>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              onSubmit?.();
            }}
          >
            <div className="dialog-body">{children}</div>
            {buttons && (
              <div className="dialog-actions">
                <Modal.Close className="button">{text.cancel}</Modal.Close>
                {buttons}
              </div>
            )}
          </form>
          <IconButton icon={X} label={text.close} onClick={onClose} />
        </Modal.Content>
      </Modal.Portal>
    </Modal.Root>
  );
}

/** A menu's item is gone by the time the dialog closes, so the menu's button stands for it. */
function currentOpener(): HTMLElement | null {
  const focused = document.activeElement as HTMLElement | null;
  const menuButton = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return menuButton ? document.getElementById(menuButton) : focused;
}

export function Field({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  );
}
