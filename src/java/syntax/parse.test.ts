import { beforeAll, expect, test } from "vitest";
import { loadParser, parseJava } from "./index.ts";
beforeAll(loadParser);
test("a class parses", () => expect(parseJava("class A {}")[0].types[0].name).toBe("A"));
