import { reading, testOnBoth } from "./mysql.ts";
import { expect } from "./systems.ts";

const writing = (table, records, options = "") =>
  `env.fromData(${records}, { arrival: () => 0 }).sinkTo(MySqlSink.of("db", { table: "${table}", ${options} }));`;

testOnBoth(
  "the user's SQL has the server's zone and collation, unless the address names a zone",
  async ({ valuesOf, sql }) => {
    await sql(`CREATE TABLE visits (name VARCHAR(9), created DATETIME DEFAULT CURRENT_TIMESTAMP);
    INSERT INTO visits VALUES ('old', NOW() - INTERVAL 90 MINUTE), ('7', NOW() - INTERVAL 30 MINUTE)`);
    const recent = reading({ table: "visits", columns: ["name"], where: "created >= NOW() - INTERVAL 1 HOUR" });
    expect(await valuesOf(recent + writing("visits", `[{ name: "new" }]`))).toEqual([{ name: "7" }]);
    expect(
      await sql("SELECT name FROM visits WHERE created > NOW() - INTERVAL 20 MINUTE AND created <= NOW()"),
    ).toEqual([{ name: "new" }]);
    const epoch = reading({ query: "SELECT FROM_UNIXTIME(0) AS start FROM visits WHERE name = CAST(7 AS CHAR)" });
    expect(await valuesOf(epoch, "?time-zone=+05:30")).toEqual([{ start: "1970-01-01T05:30:00" }]);
  },
);

testOnBoth(
  "a TIMESTAMP is the same instant all year, also in the hour that comes twice",
  async ({ name, run, valuesOf, sql }) => {
    await sql(`CREATE TABLE instants (at TIMESTAMP(3) NOT NULL PRIMARY KEY, day DATE, created DATETIME DEFAULT CURRENT_TIMESTAMP);
    CREATE TRIGGER instants_day BEFORE INSERT ON instants FOR EACH ROW SET NEW.day = DATE(NEW.at)`);
    // In Berlin the third and fourth are both at 02:30. Each of the last two is late or early in its day there.
    const times = [
      "2024-03-31T00:59:59.999Z",
      "2024-03-31T01:00:00.000Z",
      "2024-10-27T00:30:00.000Z",
      "2024-10-27T01:30:00.000Z",
      "2025-01-01T22:30:00.000Z",
      "2025-07-01T22:30:00.000Z",
    ];
    await valuesOf(
      writing("instants", `${JSON.stringify(times)}.map((time) => ({ at: new Date(time) }))`, "batchSize: 2"),
    );
    const stored = await sql(`SELECT UNIX_TIMESTAMP(at) * 1000 AS millis, day = DATE(at) AS isLocalDay,
    ABS(TIMESTAMPDIFF(MINUTE, created, NOW())) < 20 AS isNow FROM instants ORDER BY at`);
    expect(stored.map((row) => ({ ...row, millis: Number(row.millis) }))).toEqual(
      times.map((time) => ({ millis: Date.parse(time), isLocalDay: 1, isNow: 1 })),
    );
    expect((await valuesOf(reading({ table: "instants" }))).map(({ at }) => at)).toEqual(times);
    const read = await valuesOf(reading({ query: "SELECT at FROM instants ORDER BY at DESC" }));
    expect(read.map(({ at }) => at)).toEqual(times.toReversed());
    // The first cannot be matched with a second reading, and in the other MySQL merges two rows.
    for (const query of [
      "SELECT at, UUID() AS id FROM instants",
      "SELECT at FROM instants UNION SELECT at FROM instants",
    ]) {
      const { stderr } = await run(reading({ query }));
      expect(stderr.includes("The column at has 2024-10-27 02:30:00.000, which comes twice"), query).toBe(
        name === "store",
      );
    }
  },
);

testOnBoth("a window's last millisecond stays in its day, in every type of column", async ({ run, valuesOf, sql }) => {
  await sql("CREATE TABLE ends (day DATE, wall DATETIME, hundredths DATETIME(2), clock TIME, at TIMESTAMP NULL)");
  const row = "(t) => ({ day: t, wall: t, hundredths: t, clock: t, at: t })";
  const records = `[new Date("2024-12-31T23:59:59.999Z")].map(${row})`;
  const texts = `["2024-12-31 23:59:59.999999", "2024-12-31T23:59:59.999Z", "2025-01-01T07:59:59.999+08:00"].map(${row})`;
  await valuesOf(writing("ends", records) + writing("ends", texts));
  expect(await sql("SELECT day, wall, hundredths, clock, UNIX_TIMESTAMP(at) AS at FROM ends")).toEqual(
    Array(4).fill({
      day: "2024-12-31",
      wall: "2024-12-31 23:59:59",
      hundredths: "2024-12-31 23:59:59.99",
      clock: "23:59:59",
      at: 1735689599,
    }),
  );
  // A server would take this number for a day in the year 180.
  expect((await run(writing("ends", "[{ wall: 1800101000000 }]"))).stderr).toContain("Write new Date(1800101000000).");
  expect((await run(writing("ends", `[{ at: "2024-02-30T00:00:00Z" }]`))).stderr).toMatch(
    /0 written.*Incorrect datetime/,
  );
});
