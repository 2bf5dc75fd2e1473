import "./readers.ts";
import "./files.ts";
import "./addresses.ts";
import "./scanner.ts";
import "./data-streams.ts";
import "./writers.ts";
