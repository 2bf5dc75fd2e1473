// The part of the library that compiles and runs Java. A worker loads it only for a script that needs it.

export { compileJava } from "./java/script.ts";
