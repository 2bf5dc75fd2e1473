import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { parse } from "valibot";
import { BRIDGE_CALLS, BRIDGE_PATH, NOTES_HEADER, TOKEN_HEADER } from "../connectors/bridge-protocol.ts";
import type { OnNote } from "../connectors/capture-text.ts";
import type { Connections } from "../connectors/connections.ts";
import { Delivery } from "../connectors/delivery.ts";
import { capture } from "../connectors/reading.ts";
import { problemOf } from "../formats/remark.ts";
import { bridgeMessages } from "../messages/en/systems.ts";
import { CodedError, type Message } from "../messages/message.ts";

const MOST_REQUEST_BYTES = 256 * 2 ** 20;
/** The most notes in a response. A header has little room, and a topic may have a note for each partition. */
const MOST_NOTES = 8;

type Refusal = [status: number, message: Message];

/**
 * Checks a request, since any site that the user visits can send requests here, and can make its own name resolve to
 * this machine.
 */
function refusalOf({ method, headers, socket }: IncomingMessage, token: string): Refusal | undefined {
  const given = Buffer.from(String(headers[TOKEN_HEADER] ?? ""));
  const isOwnHost = ["127.0.0.1", "localhost"].some(
    (name) => headers.host === new URL(`http://${name}:${socket.localPort}`).host,
  );
  if (!isOwnHost || headers.origin !== `http://${headers.host}`) return [403, bridgeMessages.foreignPage()];
  if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token)))
    return [401, bridgeMessages.wrongToken()];
  if (method !== "POST") return [405, bridgeMessages.onlyPost()];
  if (!(Number(headers["content-length"]) <= MOST_REQUEST_BYTES)) return [413, bridgeMessages.tooLarge()];
}

async function answer(
  call: string,
  body: unknown,
  connections: Connections,
  onNote: OnNote,
): Promise<string | Uint8Array> {
  if (call === "hello") return "{}";
  if (call === "capture") return capture(parse(BRIDGE_CALLS.capture, body).query, connections, onNote);
  if (call !== "write") throw new CodedError(bridgeMessages.unknownCall());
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
  const refuse = (status: number, message: Message): void => send(status, JSON.stringify(message));
  const refusal = refusalOf(request, token);
  if (refusal) return refuse(...refusal);
  try {
    const notes: Message[] = [];
    const call = request.url!.slice(BRIDGE_PATH.length);
    const body = await answer(call, await json(request), connections, (note) => notes.push(note));
    if (notes.length > MOST_NOTES) notes.push(bridgeMessages.moreNotes(notes.splice(MOST_NOTES).length));
    response.setHeader(NOTES_HEADER, encodeURIComponent(JSON.stringify(notes)));
    send(200, body);
  } catch (error) {
    refuse(422, problemOf(error));
  }
}
