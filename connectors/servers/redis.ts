import { createClient } from "redis";
import { freePorts, launch, newFolder, PASSWORD, type Server } from "./launch.ts";

export async function redis(): Promise<Server> {
  const [folder, [port]] = [newFolder(), await freePorts(1)];
  const url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`;
  const command = [
    "redis-server",
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--dir",
    folder,
    "--save",
    "",
    "--requirepass",
    PASSWORD,
  ];
  return launch(folder, url, command, async () => {
    const client = createClient({ url, socket: { reconnectStrategy: false } }).on("error", () => {});
    await (await client.connect()).close();
  });
}
