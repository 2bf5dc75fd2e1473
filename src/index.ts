import { setExecutor } from "./api/executor.ts";
import { inThreadExecutor } from "./runtime/in-thread.ts";

setExecutor(inThreadExecutor);

export * from "./library.ts";
export * from "./table-library.ts";
