import { parseFragment } from "../../workspace/link.ts";

type Place = "localStorage" | "sessionStorage";

// Small things that the page can do without, so a browser that refuses them is no error. An embedded page keeps none.

const isEmbedded = parseFragment(location.hash)?.embedding !== undefined;

function inStorage<T>(place: Place, action: (storage: Storage) => T): T | undefined {
  try {
    return isEmbedded ? undefined : action(window[place]);
  } catch {
    return undefined;
  }
}

export function readNote(place: Place, name: string): string | undefined {
  return inStorage(place, (storage) => storage.getItem(`tidemark.${name}`)) ?? undefined;
}

export function writeNote(place: Place, name: string, value: string | undefined): void {
  const key = `tidemark.${name}`;
  inStorage(place, (storage) => (value === undefined ? storage.removeItem(key) : storage.setItem(key, value)));
}
