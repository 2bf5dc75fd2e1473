// Importing this declares and links the whole library.
import { linkLibrary } from "../runtime/link.ts";
import "./lang/object.ts";
import "./lang/exceptions.ts";
import "./lang/class.ts";
import "./lang/reflect.ts";
import "./lang/stack-trace.ts";
import "./lang/index.ts";
import "./text/index.ts";
import "./math/index.ts";
import "./logging/index.ts";
import "./commons/index.ts";
import "./time/index.ts";
import "./util/index.ts";
import "./json/index.ts";
import "./guava/index.ts";
import "./flink/index.ts";
import "./io/index.ts";
import "./connectors/index.ts";
import "./table/index.ts";

linkLibrary();
