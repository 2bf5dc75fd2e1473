const LONGEST_NAME = 60;

export interface ProjectNames {
  /** The id of the Maven artifact, which also suits the project's folder. */
  artifactId: string;
  packageName: string;
  className: string;
}

/** ASCII only, since these become paths, and Java may not find others on a machine with no locale. */
function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "");
  return (plain.slice(0, LONGEST_NAME).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) =>
    word.toLowerCase(),
  );
}

export function namesFor(title: string): ProjectNames {
  const all = wordsOf(title);
  const start = all.findIndex((word) => /^[a-z]/.test(word));
  const words = start < 0 ? [] : all.slice(start, all.at(-1) === "job" ? -1 : undefined);
  if (words.length === 0) words.push("pipeline");
  return {
    artifactId: words.join("-"),
    packageName: "com.example",
    className: `${words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join("")}Job`,
  };
}

/** A name without folders or an extension. Flink would skip a file that starts with a dot or an underscore. */
export function fileStemOf(name: string): string {
  const stem = name.replace(/^.*[\\/]/s, "").replace(/\.[^.]*$/, "");
  const safe =
    stem
      .slice(0, LONGEST_NAME)
      .match(/[a-z\d]+(?:_[a-z\d]+)*/gi)
      ?.join("-") ?? "input";
  // Windows keeps these for devices, whatever the extension.
  return /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(safe) ? `${safe}-data` : safe;
}
