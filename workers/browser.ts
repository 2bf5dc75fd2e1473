import { WorkerHost } from "../src/runtime/worker-host.ts";
import { servePage } from "./serve-page.ts";

servePage(new WorkerHost());
