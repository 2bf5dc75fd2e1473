// Converts an address's options to the driver's. TLS follows the rules of MySQL's own client.
import type { ConnectionOptions } from "mysql2";
import { mySqlMessages } from "../../messages/en/mysql.ts";
import { CodedError } from "../../messages/message.ts";
import { authorityIn, choiceOf, optionsOf } from "../address-options.ts";
import type { Address } from "../connections.ts";

const SSL_MODES = ["DISABLED", "PREFERRED", "REQUIRED", "VERIFY_CA", "VERIFY_IDENTITY"] as const;
const OPTIONS = [
  "ssl-mode",
  "ssl-ca",
  "ssl",
  "time-zone",
  "allowPublicKeyRetrieval",
  "serverPublicKey",
  "enableCleartextPlugin",
  "socketPath",
  "localAddress",
  "compress",
  "enableKeepAlive",
  "charset",
] as const;
type Options = Partial<Record<(typeof OPTIONS)[number], string>>;

export interface Settings {
  driver: ConnectionOptions;
  /** Whether to go without TLS where the server has none. */
  isTlsOptional: boolean;
  /** The session's time zone, if it differs from the server's. */
  zone?: string;
}

const isOn = (options: Options, name: keyof Options): boolean =>
  /true|1/.test(choiceOf(name, options[name], ["true", "false", "1", "0"]) ?? "");

function tlsOf(options: Options): Pick<Settings, "isTlsOptional"> & Pick<ConnectionOptions, "ssl"> {
  const { ssl, "ssl-mode": given, "ssl-ca": path } = options;
  // The driver's own forms are its settings as JSON, and the name of a built-in authority.
  const isDriverForm = ssl !== undefined && (ssl.startsWith("{") || ssl === "Amazon RDS");
  if (ssl !== undefined && (given !== undefined || (isDriverForm && path !== undefined)))
    throw new CodedError(mySqlMessages.twoTlsOptions());
  if (isDriverForm) return { ssl: ssl.startsWith("{") ? jsonIn(ssl) : ssl, isTlsOptional: false };
  const usual = options.socketPath === undefined ? "PREFERRED" : "DISABLED";
  const mode =
    choiceOf("ssl-mode", given, SSL_MODES) ??
    (ssl === undefined ? usual : isOn(options, "ssl") ? "REQUIRED" : "DISABLED");
  const ca = authorityIn(path, mode !== "DISABLED");
  if (mode === "DISABLED") return { isTlsOptional: false };
  const rejectUnauthorized = ca !== undefined || mode.startsWith("VERIFY");
  return {
    ssl: { ca, rejectUnauthorized, verifyIdentity: mode === "VERIFY_IDENTITY" },
    isTlsOptional: mode === "PREFERRED" && !rejectUnauthorized,
  };
}

function jsonIn(text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch (cause) {
    // The parser's message would quote the text, which may hold a key.
    throw new CodedError(mySqlMessages.notTlsJson(), { cause });
  }
}

export function settingsOf(address: Address): Settings {
  const options = optionsOf(address, OPTIONS);
  choiceOf("charset", options.charset, ["utf8mb4", "utf8"]);
  const { ssl, isTlsOptional } = tlsOf(options);
  const { serverPublicKey, socketPath, localAddress, "time-zone": zone } = options;
  return {
    driver: {
      uri: address.url.replace(/\?.*/, ""),
      ssl,
      allowPublicKeyRetrieval: isOn(options, "allowPublicKeyRetrieval"),
      enableCleartextPlugin: isOn(options, "enableCleartextPlugin"),
      compress: isOn(options, "compress"),
      enableKeepAlive: options.enableKeepAlive === undefined || isOn(options, "enableKeepAlive"),
      serverPublicKey,
      socketPath,
      localAddress,
    },
    isTlsOptional,
    // In an address a plus sign stands for a space. A server knows UTC by name only if it has loaded its zone tables.
    zone: zone === "local" ? undefined : zone?.replace(/^ /, "+").replace(/^(Z|UTC)$/i, "+00:00"),
  };
}
