// How the page asks `tidemark serve` to reach other systems. Every call is a POST of JSON with the token.
// One that fails is answered with a `Message` as JSON.
import * as v from "valibot";

export const BRIDGE_PATH = "/bridge/";
/** The name of the token in the fragment of the address that the command prints, and of its header. */
export const TOKEN_PARAMETER = "bridge";
export const TOKEN_HEADER = "x-tidemark-token";
/** The header with a capture's notes, as a list of `Message`s in JSON that is percent-encoded. */
export const NOTES_HEADER = "x-tidemark-notes";

export const BRIDGE_CALLS = {
  /** The answer is `{}`. */
  hello: v.object({}),
  /** Takes a source's `query`. The answer is the capture. */
  capture: v.object({ query: v.string() }),
  /** Takes a sink's `target`, and the `write` of each of its results. The answer is a `WriteReport`. */
  write: v.object({ target: v.string(), writes: v.array(v.string()) }),
};

export type BridgeCall = keyof typeof BRIDGE_CALLS;
export type BridgeRequest<Call extends BridgeCall> = v.InferOutput<(typeof BRIDGE_CALLS)[Call]>;
