import { array, custom, parse } from "valibot";
import { create } from "zustand";
import {
  BRIDGE_PATH,
  type BridgeCall,
  type BridgeRequest,
  NOTES_HEADER,
  TOKEN_HEADER,
} from "../../connectors/bridge-protocol.ts";
import { CodedError, isPortable, type Message } from "../../messages/message.ts";
import { bridgeToken } from "./token.ts";

export type BridgeStatus = "checking" | "ready" | "absent" | "wrongToken";

export const useBridgeStatus = create<BridgeStatus>(() => "checking");

/** The bridge answered that it did not do what was asked. After any other error, the outcome is unknown. */
export class BridgeRefusal extends CodedError {}

const UNAUTHORIZED = 401;

export async function callBridge<Call extends BridgeCall>(
  call: Call,
  request: BridgeRequest<Call>,
  signal?: AbortSignal,
): Promise<Response> {
  const response = await fetch(BRIDGE_PATH + call, {
    method: "POST",
    headers: { [TOKEN_HEADER]: bridgeToken() ?? "", "content-type": "application/json" },
    body: JSON.stringify(request),
    signal,
  }).catch((error: unknown) => {
    if (!signal?.aborted) useBridgeStatus.setState("absent");
    throw error;
  });
  if (response.status === UNAUTHORIZED) useBridgeStatus.setState("wrongToken");
  if (response.ok) return response;
  // Any other answer comes from a server that is not the bridge, such as a proxy, and proves nothing.
  throw new BridgeRefusal(parse(custom<Message>(isPortable), await response.json()));
}

export function notesOf({ headers }: Response): Message[] {
  return parse(array(custom<Message>(isPortable)), JSON.parse(decodeURIComponent(headers.get(NOTES_HEADER) ?? "[]")));
}

/** Checks for the bridge. Without a token no request is made, so a static host never gets one. */
export async function checkBridge(): Promise<void> {
  if (bridgeToken() === undefined) return useBridgeStatus.setState("absent");
  useBridgeStatus.setState("checking");
  try {
    // A host that answers every path with its page fails here.
    await (await callBridge("hello", {})).json();
    useBridgeStatus.setState("ready");
  } catch {
    useBridgeStatus.setState((status) => (status === "wrongToken" ? status : "absent"));
  }
}
