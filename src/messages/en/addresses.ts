import { defineMessages } from "../message.ts";

/** What is wrong with the options of an address. Their values may be secret, and are not repeated. */
export const addressMessages = defineMessages("addresses", {
  unknownOption: (option: string, known: readonly string[]) =>
    `Its address has the option ${option}, which is not known. It can have ${known.join(", ")}.`,
  noOptions: (option: string) => `Its address has the option ${option}, and can have none.`,
  repeatedOption: (option: string) => `Its address has the option ${option} twice.`,
  notAChoice: (option: string, choices: readonly string[]) =>
    `In its address, ${option} must be one of ${choices.join(", ")}.`,
  authorityWithoutTls: () => "Its address has ssl-ca, but does not use TLS.",
  unreadAuthority: (cause: string) => `The file that ssl-ca names in its address cannot be read (${cause}).`,
  notAnAuthority: () =>
    "The file that ssl-ca names in its address has no certificate in PEM format, or is not saved as UTF-8.",
});
