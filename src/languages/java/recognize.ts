const TYPE = /^(?:(?:public|final|abstract)\s+)*(?:class|record|enum|interface)\s+([\p{L}\d_$]+)/mu;

/** Whether a text is a file of Java. */
export function isJava(text: string): boolean {
  return /^\s*(package\s+[\w.]+;|import\s+(static\s+)?\w+\.[\w.*]+;|public\s+(\w+\s+)?(class|record|enum|interface)\s)/m.test(
    text,
  );
}

export function fileNameOf(text: string): string | undefined {
  const [, name] = TYPE.exec(text) ?? [];
  return name && `${name}.java`;
}
