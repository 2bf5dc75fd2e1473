import { WorkerHost } from "../src/runtime/worker-host.ts";
import * as tables from "../src/table-library.ts";
import { servePage } from "./serve-page.ts";

// A sandboxed worker can fetch nothing, so this one has the table library in it from the start.
servePage(new WorkerHost({ loadTables: () => tables }));
