import { expose } from "comlink";
import * as api from "../src/languages/java/editor-service.ts";

// Checks and completes Java off the page's thread. It runs no code of the user's.

export type JavaEditorApi = typeof api;

expose(api);
