import { createClient, ErrorReply } from "redis";
import { authorityIn, optionsOf } from "../address-options.ts";
import { CONNECT_MILLIS, type Rejection, type WriterDriver } from "../driver.ts";
import { redisCommand } from "../operations.ts";
import type { TargetOf } from "../requests.ts";

type Command = string[];
/** Gives a command's reply, which may be an `ErrorReply`. Commands of one turn go out together, in order. */
type Ask = (command: Command) => Promise<unknown>;

const keyOf = (command: Command): string => command[1]!;

function rejectionIn(reply: unknown): Rejection | undefined {
  if (!(reply instanceof ErrorReply)) return undefined;
  return { reason: reply.message, isRetriable: /^(LOADING|BUSY) /.test(reply.message) };
}

/**
 * Sends commands in a transaction, so that a busy server runs all or none. Returns undefined if none was run, which
 * also happens if the server has no transactions.
 */
async function sendTogether(ask: Ask, commands: readonly Command[]): Promise<(Rejection | undefined)[] | undefined> {
  if ((await ask(["MULTI"])) instanceof ErrorReply) return undefined;
  const replies = (await Promise.all([...commands, ["EXEC"]].map(ask))).at(-1);
  if (Array.isArray(replies)) return replies.map(rejectionIn);
  // After any other refusal the transaction may still be open, so the connection is of no more use.
  if (replies instanceof ErrorReply && /^(EXECABORT|CROSSSLOT) /.test(replies.message)) return undefined;
  throw replies;
}

/** Sends commands so that each waits for the previous one on its key, and is held back if that one is. */
async function sendInTurn(ask: Ask, commands: readonly Command[]): Promise<(Rejection | undefined)[]> {
  const latest = new Map<string, Promise<Rejection | undefined>>();
  return Promise.all(
    commands.map((command) => {
      const outcome = Promise.resolve(latest.get(keyOf(command))).then(async (before) =>
        before?.isRetriable ? before : rejectionIn(await ask(command)),
      );
      latest.set(keyOf(command), outcome);
      return outcome;
    }),
  );
}

export const driver: WriterDriver<TargetOf<"redis">> = {
  check: redisCommand,

  async connect(target, address) {
    const isEncrypted = address.scheme === "rediss";
    const ca = authorityIn(optionsOf(address, ["ssl-ca"])["ssl-ca"], isEncrypted);
    const open = (url: string) =>
      createClient({
        url,
        // The newer protocol starts with HELLO, which old servers and proxies lack.
        RESP: 2,
        disableClientInfo: true,
        socket: { connectTimeout: CONNECT_MILLIS, reconnectStrategy: false, ...(isEncrypted && { tls: true, ca }) },
      })
        // A connection that is lost fails its commands too.
        .on("error", () => {})
        .connect();
    // A server that needs no password refuses one.
    const client = await open(address.url).catch((error: Error) =>
      /^ERR.* (without any password|no password is set)/.test(error.message)
        ? open(address.url.replace(/\/\/.*@/, "//"))
        : Promise.reject(error),
    );
    const ask: Ask = (command) =>
      client
        .sendCommand(command)
        .catch((error: unknown) => (error instanceof ErrorReply ? error : Promise.reject(error)));
    return {
      // A command that is sent again must not follow a later one on its key.
      async send(writes) {
        const commands = writes.map((write) => redisCommand(target, write));
        const repeatsKey = new Set(commands.map(keyOf)).size < commands.length;
        return (repeatsKey ? await sendTogether(ask, commands) : undefined) ?? sendInTurn(ask, commands);
      },
      close: () => client.destroy(),
    };
  },
};
