import { createClient } from "redis";
import { makeCertificates } from "./certificates.ts";
import { freePorts, launch, newFolder, PASSWORD, type Server } from "./launch.ts";

/** Starts Redis, which also listens with TLS at the address `SECURE`. */
export async function redis(...settings: string[]): Promise<Server> {
  const [folder, [port, tlsPort]] = [newFolder(), await freePorts(2)];
  const login = `:${encodeURIComponent(PASSWORD)}@127.0.0.1`;
  const url = `redis://${login}:${port}`;
  const { authority, certificate, key } = await makeCertificates(folder);
  const options = {
    bind: "127.0.0.1",
    port,
    dir: folder,
    save: "",
    requirepass: PASSWORD,
    "tls-port": tlsPort,
    "tls-cert-file": certificate,
    "tls-key-file": key,
    "tls-auth-clients": "no",
  };
  const words = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const server = await launch(folder, url, ["redis-server", ...words, ...settings], async () => {
    const client = createClient({ url, RESP: 2, socket: { reconnectStrategy: false } }).on("error", () => {});
    await (await client.connect()).close();
  });
  return { ...server, extras: { AUTHORITY: authority, SECURE: `rediss://${login}:${tlsPort}` } };
}
