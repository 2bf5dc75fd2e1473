import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { parse } from "valibot";
import { BRIDGE_CALLS, BRIDGE_PATH, TOKEN_HEADER } from "../connectors/bridge-protocol.ts";
import type { Connections } from "../connectors/connections.ts";
import { Delivery } from "../connectors/delivery.ts";
import { capture } from "../connectors/reading.ts";

const MOST_REQUEST_BYTES = 256 * 2 ** 20;

type Refusal = [status: number, message: string];

/** Any site that the user visits can send requests here, and can make its own name stand for this machine. */
function refusalOf({ method, headers, socket }: IncomingMessage, token: string): Refusal | undefined {
  const given = Buffer.from(String(headers[TOKEN_HEADER] ?? ""));
  const isOwnHost = ["127.0.0.1", "localhost"].some(
    (name) => headers.host === new URL(`http://${name}:${socket.localPort}`).host,
  );
  if (!isOwnHost || headers.origin !== `http://${headers.host}`)
    return [403, "Only the page that this command serves may use the bridge."];
  if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token)))
    return [401, "The token is wrong. Open the address that tidemark serve printed."];
  if (method !== "POST") return [405, "The bridge takes only POST."];
  if (!(Number(headers["content-length"]) <= MOST_REQUEST_BYTES))
    return [413, "This is too much to write from the page. Use tidemark run."];
}

async function answer(call: string, body: unknown, connections: Connections): Promise<string | Uint8Array> {
  if (call === "hello") return "{}";
  if (call === "capture") return capture(parse(BRIDGE_CALLS.capture, body).query, connections);
  if (call !== "write") throw new Error("The bridge has no such call.");
  const { target, writes } = parse(BRIDGE_CALLS.write, body);
  const delivery = await Delivery.open(target, connections);
  await delivery.write(writes).finally(() => delivery.close());
  return JSON.stringify(delivery.report);
}

export async function serveBridge(
  request: IncomingMessage,
  response: ServerResponse,
  token: string,
  connections: Connections,
): Promise<void> {
  const send = (status: number, body: string | Uint8Array): void =>
    void response
      .writeHead(status, {
        "content-type": "text/plain; charset=utf-8",
        "cache-control": "no-store",
        "x-content-type-options": "nosniff",
      })
      .end(body);
  const refusal = refusalOf(request, token);
  if (refusal) return send(...refusal);
  try {
    send(200, await answer(request.url!.slice(BRIDGE_PATH.length), await json(request), connections));
  } catch (error) {
    send(422, (error as Error).message);
  }
}
