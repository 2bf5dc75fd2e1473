import { authority, scram, secure, startRelay } from "./kafka-topics.ts";
import { makeCertificates } from "./servers/certificates.ts";
import { createTopic, expect, test, urlOf } from "./systems.ts";

test("SCRAM and TLS with a private authority write and read", async ({ valuesOf }) => {
  await createTopic("guarded", 1);
  const down = await startRelay();
  down.cut();
  const addresses = {
    A: scram(urlOf("events"), 256),
    B: `${scram(secure(), 512)}&${authority()}`,
    C: `${secure()}?${authority()}&group=mine`,
    // This address's first broker is down.
    D: urlOf("events").replace("@", `@${new URL(down.env.TIDEMARK_CONNECTION_EVENTS).host},`),
  };
  const names = Object.keys(addresses);
  const env = Object.fromEntries(names.map((name) => [`TIDEMARK_CONNECTION_${name}`, addresses[name]]));
  const forEach = (line) => names.map(line).join("\n");
  await valuesOf(
    forEach((name) => `env.fromElements("${name}").sinkTo(KafkaSink.of("${name}", { topic: "guarded" }));`),
    [],
    env,
  );
  const rows = await valuesOf(
    forEach((name) => `read(KafkaSource.of("${name}", { topic: "guarded", format: "text" })).print();`),
    [],
    env,
  );
  expect(rows.map(({ value }) => value).sort()).toEqual(names.flatMap((name) => names.map(() => name)));
});

const REFUSALS = {
  "a wrong password by SCRAM-SHA-256": [
    () => scram(urlOf("events"), 256).replace("s3cr", "guessed"),
    /invalid credentials/,
  ],
  "a wrong password by SCRAM-SHA-512": [
    () => scram(urlOf("events"), 512).replace("s3cr", "guessed"),
    /invalid credentials/,
  ],
  "a certificate of no known authority": [() => secure(), /not trusted\. For a private authority, add \?ssl-ca=FILE/],
  "a certificate of another authority": [
    async (folder) => `${secure()}?${authority((await makeCertificates(folder)).authority)}`,
    /not trusted|certificate signature failure/,
  ],
  "a certificate for another name": [() => `${secure("localhost")}?${authority()}`, /does not match certificate/],
  "an address with no user": [() => urlOf("events").replace(/\/\/.*@/, "//"), /hung up.*lacks a user/],
  "an option that is not understood": [() => `${urlOf("events")}?ssl=true`, /ssl.*mechanism, ssl-ca/],
};

for (const [name, [addressIn, cause]] of Object.entries(REFUSALS)) {
  test(`${name} is refused`, async ({ folder, run }) => {
    const { status, stderr } = await run(`read(KafkaSource.of("events", { topic: "any" })).print();`, [], {
      TIDEMARK_CONNECTION_EVENTS: await addressIn(folder),
    });
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/guessed|s3cr/);
    expect(status).toBe(1);
  });
}
