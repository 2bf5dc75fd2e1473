// Importing this declares and links the whole library.
import { linkLibrary } from "../runtime/link.ts";
import "./lang/object.ts";
import "./lang/exceptions.ts";
import "./lang/class.ts";
import "./lang/stack-trace.ts";
import "./time/index.ts";
import "./util/index.ts";

linkLibrary();
