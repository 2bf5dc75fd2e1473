export function compileJava(): never {
  throw new Error("Java is not wired in yet.");
}
