import type { KafkaConfig, SASLOptions } from "kafkajs";
import { kafkaMessages } from "../../messages/en/kafka.ts";
import { CodedError } from "../../messages/message.ts";
import { authorityIn, choiceOf, optionsOf } from "../address-options.ts";
import type { Address } from "../connections.ts";

const DEFAULT_PORT = 9092;
const MECHANISMS = ["plain", "scram-sha-256", "scram-sha-512"] as const;

export type Settings = Pick<KafkaConfig, "ssl" | "sasl"> & { brokers: string[] };

export function settingsOf(address: Address): Settings {
  const { scheme, hosts, username, password } = address;
  // Addresses may name a `group`, but a reader joins none.
  const options = optionsOf(address, ["mechanism", "ssl-ca", "group"]);
  const mechanism = choiceOf("mechanism", options.mechanism, MECHANISMS);
  if (mechanism && !username) throw new CodedError(kafkaMessages.mechanismWithoutUser());
  const isEncrypted = scheme === "kafkas";
  const ca = authorityIn(options["ssl-ca"], isEncrypted);
  return {
    brokers: hosts.map((host) => (/:\d+$/.test(host) ? host : `${host}:${DEFAULT_PORT}`)),
    ssl: isEncrypted && { ca },
    sasl: username ? ({ mechanism: mechanism ?? "plain", username, password } as SASLOptions) : undefined,
  };
}
