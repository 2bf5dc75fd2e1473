import type { addressMessages } from "../en/addresses.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const addresses: Translation<typeof addressMessages> = {
  unknownOption: (option, known) => write`无法识别地址中的选项${option}。可用的选项有${known.join("、")}。`,
  noOptions: (option) => write`地址中有选项${option}，但这种地址不能带选项。`,
  repeatedOption: (option) => write`地址中的选项${option}出现了两次。`,
  notAChoice: (option, choices) => write`地址中的${option}必须是${choices.join("、")}之一。`,
  authorityWithoutTls: () => "地址中有 ssl-ca，却没有使用 TLS。",
  unreadAuthority: (cause) => write`无法读取地址中 ssl-ca 指定的文件（${cause}）。`,
  notAnAuthority: () => "地址中 ssl-ca 指定的文件里没有 PEM 格式的证书，或者文件不是以 UTF-8 保存的。",
};
