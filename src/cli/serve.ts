import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const SITE = "../site/";

export async function serve(port: number): Promise<void> {
  const server = createServer(sirv(fileURLToPath(new URL(SITE, import.meta.url)), { etag: true }));
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  console.log(`Tidemark is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}
