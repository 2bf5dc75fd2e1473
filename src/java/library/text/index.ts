import "./formatter.ts";
import "./pattern.ts";
import "./charset.ts";
import "./number-format.ts";
import "./message-format.ts";
import "./joining.ts";
import "./encodings.ts";
import "./checksums.ts";
