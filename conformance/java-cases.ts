import { readdirSync, readFileSync, statSync } from "node:fs";

const folder = new URL("java/", import.meta.url);

/** Compares a run with a recording. It gives the first difference in words, or undefined if there is none. */
function problemFinder(recording) {
  const [head, ...lines] = recording.split("\n");
  const { compare, mentions } = JSON.parse(head);
  return (stdout, failureMessage) => {
    if (compare === "fails")
      return new RegExp(mentions, "i").test(failureMessage ?? "")
        ? undefined
        : `expected /${mentions}/, got ${failureMessage}`;
    const [want, got] = [lines, stdout.split("\n")].map((each) => each.toSorted());
    const place = [...want, undefined].findIndex((line, at) => line !== got[at]);
    return failureMessage ?? (place < 0 ? undefined : `expected ${want[place]}, got ${got[place]}`);
  };
}

export const javaCases = readdirSync(folder).map((name) => {
  const own = new URL(`${name}/`, folder);
  const texts = readdirSync(own, { recursive: true })
    .filter((file) => statSync(new URL(file, own)).isFile())
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(new URL(file, own), "utf8")]);
  const isCode = ([file]) => file.endsWith(".java");
  const { "Job.java": main, ...others } = Object.fromEntries(texts.filter(isCode));
  const {
    "flink.out": recording,
    "socket.txt": socket,
    ...files
  } = Object.fromEntries(texts.filter((each) => !isCode(each)));
  const head = JSON.parse(recording.split("\n")[0]);
  return { name, code: { "Job.java": main, ...others }, socket, files, head, problemWith: problemFinder(recording) };
});
