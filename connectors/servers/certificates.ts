import { writeFileSync } from "node:fs";
import { run } from "../install.ts";

/** Paths of PEM files. The key is PKCS #8, with no password. */
export interface Certificates {
  authority: string;
  certificate: string;
  key: string;
}

/** Makes a private authority, and has it sign a certificate for `names`. */
export async function makeCertificates(folder: string, names = "IP:127.0.0.1"): Promise<Certificates> {
  const openssl = (words: string) => run("openssl", words.split(" "), folder);
  const newKey = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
  writeFileSync(`${folder}/names.cnf`, `subjectAltName=${names}\n`);
  await openssl(`req -x509 ${newKey} -subj /CN=authority -days 2 -keyout authority.key -out authority.pem`);
  await openssl(`req ${newKey} -subj /CN=server -keyout server.key -out server.csr`);
  await openssl(
    "x509 -req -in server.csr -CA authority.pem -CAkey authority.key -set_serial 1 -days 2 -extfile names.cnf -out server.pem",
  );
  return { authority: `${folder}/authority.pem`, certificate: `${folder}/server.pem`, key: `${folder}/server.key` };
}
