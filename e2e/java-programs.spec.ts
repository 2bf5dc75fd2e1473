import { readFileSync } from "node:fs";
import { expect, test } from "./playground.ts";

// The page's bundle is a minified classic script, in which the language's core could behave otherwise than in Node.
test("programs print in the page what the JVM printed", { tag: "@sweep" }, async ({ app }) => {
  for (const name of ["ObjectModel", "RuntimeErrors", "AwkwardNames"]) {
    const [code, printed] = ["java", "out"].map((ending) =>
      readFileSync(`src/java/programs/${name}.${ending}`, "utf8"),
    );
    await app.openFiles({ [`${name}.java`]: code });
    expect(await app.downloadResults("Standard output"), name).toBe(printed);
  }
});
