import { useEffect, useRef, useState } from "react";
import { LIMITS } from "../../runner/limits.ts";
import { type DataFile, MOST_DATA_BYTES, sizeOf } from "../../workspace/workspace.ts";
import { localizeError, localizeMessage } from "../messages/localize.ts";
import { actions, store } from "../page/page.ts";
import { currentDocument } from "../store/selectors.ts";
import { BridgeRefusal, callBridge, notesOf } from "./bridge.ts";
import { words } from "./words.ts";

const MEBIBYTE = 2 ** 20;

interface Capturing {
  /** How many bytes have arrived, while a capture is running. */
  receivedBytes?: number;
  problem?: string;
  /** What the last capture left out. */
  notes?: string[];
}

class NoRoomError extends Error {}

function checkRoom(name: string, size: number): void {
  const others = currentDocument(store.getState()).files.filter((file) => file.name !== name);
  if (size > LIMITS.fileBytes) throw new NoRoomError(words.tooLarge(LIMITS.fileBytes / MEBIBYTE));
  if (size + sizeOf(others) > MOST_DATA_BYTES) throw new NoRoomError(words.noRoom(MOST_DATA_BYTES / MEBIBYTE));
}

/** Captures a query into the file `name`. Leaving the dialog cancels it. */
export function useCapturing(
  query: string,
  name: string,
  take: (capture: DataFile) => void = actions.putFile,
): Capturing & { start(): void; cancel(): void } {
  const [capturing, setCapturing] = useState<Capturing>({});
  const underWay = useRef<AbortController>(undefined);
  useEffect(() => () => underWay.current?.abort(), []);

  async function capture(): Promise<void> {
    const controller = (underWay.current = new AbortController());
    const { signal } = controller;
    setCapturing({ receivedBytes: 0 });
    try {
      const response = await callBridge("capture", { query }, signal);
      const notes = notesOf(response).map(localizeMessage);
      const reader = response.body!.getReader();
      const chunks: BlobPart[] = [];
      let receivedBytes = 0;
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        checkRoom(name, (receivedBytes += chunk.value.length));
        chunks.push(chunk.value);
        setCapturing({ receivedBytes });
      }
      const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
      signal.throwIfAborted();
      take({ name, bytes });
      setCapturing({ notes });
    } catch (error) {
      if (signal.aborted) return;
      controller.abort();
      const isExplained = error instanceof BridgeRefusal || error instanceof NoRoomError;
      setCapturing({ problem: isExplained ? localizeError(error) : words.captureUnanswered });
    }
  }

  function cancel(): void {
    underWay.current?.abort();
    setCapturing({});
  }

  return { ...capturing, start: () => void capture(), cancel };
}
