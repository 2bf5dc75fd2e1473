import { MongoClient } from "mongodb";
import { condaPrefix } from "../install.ts";
import { freePorts, launch, LOGIN, newFolder, PASSWORD, type Server } from "./launch.ts";

export async function mongodb(): Promise<Server> {
  const prefix = await condaPrefix();
  const [folder, [port]] = [newFolder(), await freePorts(1)];
  const command = [
    `${prefix}/bin/mongod`,
    "--bind_ip",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--dbpath",
    folder,
    "--nounixsocket",
    "--auth",
  ];
  return launch(folder, `mongodb://${LOGIN}@127.0.0.1:${port}/logs?authSource=admin`, command, async () => {
    const client = new MongoClient(`mongodb://127.0.0.1:${port}`, { serverSelectionTimeoutMS: 1000 });
    await client
      .db("admin")
      .command({ createUser: "tester", pwd: PASSWORD, roles: ["root"] })
      .finally(() => client.close());
  });
}
