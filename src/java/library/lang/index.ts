import "./string.ts";
import "./string-builder.ts";
import "./numbers.ts";
import "./character.ts";
import "./math.ts";
import "./system.ts";
import "./thread.ts";
