import { defineMessages } from "../message.ts";

export const mySqlMessages = defineMessages("mysql", {
  twoTlsOptions: () => "Its address sets TLS twice. Leave out ssl, and use ssl-mode and ssl-ca.",
  notTlsJson: () => "In its address, ssl starts like JSON but is not. Use ssl-mode and ssl-ca.",
  noTls: () => "Its address asks for TLS, which this server does not offer.",
  untrusted: (cause: string) =>
    `The server's certificate is not trusted (${cause}). Name its authority's file with ssl-ca=FILE in the address, and use a host that the certificate names.`,
  needsKey: () =>
    "Without TLS, this server takes a password only under its own key. Use TLS, or on a network that you trust, add allowPublicKeyRetrieval=true to the address.",
  millisForTime: (value: string, column: string) =>
    `The column ${column} holds times, and ${value} looks like milliseconds since 1970. Write new Date(${value}).`,
  repeatedHour: (column: string, time: string) =>
    `The column ${column} has ${time}, which comes twice in the server's zone, and this source does not tell which is meant. Add time-zone=UTC to the address.`,
  notAChoice: (value: string, column: string) => `${value} is not one of the values of the column ${column}.`,
  silence: (seconds: number) => `MySQL sent nothing for ${seconds} s. The query may be slow, or the connection stuck.`,
  partialDate: (value: string) =>
    `${value} has no month or no day. To read it as text, use a query with CAST(… AS CHAR).`,
});
