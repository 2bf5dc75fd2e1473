import "./readers.ts";
import "./files.ts";
import "./addresses.ts";
