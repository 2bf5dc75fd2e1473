import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { BRIDGE_PATH, TOKEN_PARAMETER } from "../connectors/bridge-protocol.ts";
import type { Connections } from "../connectors/connections.ts";
import { serveBridge } from "./bridge.ts";

const SITE = "../site/";

export async function serve(port: number, connections: Connections): Promise<void> {
  const token = randomUUID();
  const serveSite = sirv(fileURLToPath(new URL(SITE, import.meta.url)), { etag: true });
  const server = createServer((request, response) =>
    request.url!.startsWith(BRIDGE_PATH)
      ? void serveBridge(request, response, token, connections)
      : serveSite(request, response),
  );
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  console.log(`Tidemark is at http://127.0.0.1:${(server.address() as AddressInfo).port}/#${TOKEN_PARAMETER}=${token}`);
}
