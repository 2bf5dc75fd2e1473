import { parseFragment } from "../../workspace/link.ts";

/** Storage for small things that the page can do without, so it is not an error if the browser refuses it. */
export interface KeyValueStorage {
  get(name: string): string | undefined;
  /** Stores a value, or removes it if the value is undefined. */
  set(name: string, value: string | undefined): void;
}

// Tests of the page's logic run where there is no location.
const isEmbedded = parseFragment(globalThis.location?.hash ?? "")?.embedding !== undefined;

/** An embedded page keeps nothing. */
function webStorage(area: "localStorage" | "sessionStorage"): KeyValueStorage {
  function withStorage<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return isEmbedded ? undefined : action(window[area]);
    } catch {
      return undefined;
    }
  }
  return {
    get: (name) => withStorage((storage) => storage.getItem(`tidemark.${name}`)) ?? undefined,
    set(name, value) {
      const key = `tidemark.${name}`;
      withStorage((storage) => (value === undefined ? storage.removeItem(key) : storage.setItem(key, value)));
    },
  };
}

export const sharedStorage = webStorage("localStorage");
export const tabStorage = webStorage("sessionStorage");
