// The bundle is a classic script. Without this, a string would become an object as the `this` of one of Java's methods.
"use strict";

import * as java from "../src/java-library.ts";
import { WorkerHost } from "../src/runtime/worker-host.ts";
import * as tables from "../src/table-library.ts";
import { servePage } from "./serve-page.ts";

// A sandboxed worker can fetch nothing, so this one has Java and the table library in it from the start.
servePage(new WorkerHost({ loadTables: () => tables, loadJava: () => java }));
