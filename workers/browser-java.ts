import * as java from "../src/java-library.ts";
import { WorkerHost } from "../src/runtime/worker-host.ts";
import * as tables from "../src/table-library.ts";
import { servePage } from "./serve-page.ts";

// A sandboxed worker can fetch nothing, so this one has Java and the table library in it from the start.
servePage(new WorkerHost({ loadTables: () => tables, loadJava: () => java }));
