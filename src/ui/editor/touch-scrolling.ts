import type { monaco } from "./monaco.ts";

/** Monaco cancels every touch on its text, so a swipe that it has no room for is passed on to the page. */
export function passOnSpareSwipes(editor: monaco.editor.IStandaloneCodeEditor): void {
  const host = editor.getContainerDomNode();
  let lastY = 0;
  let start: TouchEvent | undefined;
  function onMove(event: Event): void {
    // The page moves under the finger, and only the position on the screen is unaffected by that.
    const { screenY } = (event as TouchEvent).touches[0]!;
    const distance = lastY - screenY;
    lastY = screenY;
    const top = editor.getScrollTop();
    const room = distance < 0 ? top : editor.getScrollHeight() - editor.getLayoutInfo().height - top;
    if (start?.defaultPrevented && room < 1) scrollBy(0, distance);
  }
  host.addEventListener(
    "touchstart",
    (event) => {
      start = event;
      lastY = event.touches[0]!.screenY;
      // A touch goes on to its first target even after Monaco has redrawn that line and removed the element.
      event.target!.addEventListener("touchmove", onMove, { passive: true });
    },
    { passive: true },
  );
}
