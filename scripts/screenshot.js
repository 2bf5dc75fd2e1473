// Renews the manual's pictures from the last build. The tests that follow the manual's steps take them.
import { fail, succeeds } from "./commands.js";

if (!succeeds("npx", ["playwright", "test", "e2e/manual.spec.ts", "--workers=1"], { TIDEMARK_SAVE_PICTURES: "1" }))
  fail("A step of the manual failed, so some pictures may not have been renewed.");
