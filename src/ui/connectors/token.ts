import { TOKEN_PARAMETER } from "../../connectors/bridge-protocol.ts";
import { sharedStorage } from "../platform/web-storage.ts";

const PREFIX = `${TOKEN_PARAMETER}=`;

/** The token in memory, for a browser that refuses to store it. */
let taken: string | undefined;

/** The stored token takes precedence, since another tab may have been given a newer one. */
export function bridgeToken(): string | undefined {
  return sharedStorage.get("bridge") ?? taken;
}

/** The address of a bridge that was started again differs only in its fragment, so it loads no new page. */
export function watchForToken(): void {
  takeToken();
  addEventListener("hashchange", takeToken);
}

function takeToken(): void {
  const fields = location.hash.slice(1).split("&");
  const given = fields.find((field) => field.startsWith(PREFIX));
  if (!given) return;
  taken = given.slice(PREFIX.length);
  sharedStorage.set("bridge", taken);
  const address = new URL(location.href);
  address.hash = fields.filter((field) => field !== given).join("&");
  history.replaceState(null, "", address);
}
