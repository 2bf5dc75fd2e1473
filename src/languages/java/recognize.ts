/** A line that neither TypeScript nor a file of data would have. */
const JAVA_LINE =
  /^[^\S\r\n]*(package\s+[\w.]+;|import\s+(static\s+)?\w+\.[\w.*]+;|(public|private)\s+(\w+\s+){0,3}(class|record|enum|interface)\s+\S+\s*[^\s=]|record\s+\w+\(\w+\s+\w|(\w+\s+){0,3}void\s+main\s*\(|(final\s+)?(StreamExecutionEnvironment|(DataStream(Source)?|SingleOutputStreamOperator)<.{1,80}>)\s+\w+\s*=|var\s+\w+\s*=\s*StreamExecutionEnvironment|System\.out\.print)/m;
/** A call that takes a lambda, which may be the only sign in an excerpt of a job. */
const LAMBDA_ARGUMENT = /\.(?:keyBy|map|flatMap|filter|reduce)\((?:\w+|\(\w+, ?\w+\)) ?->/;
const CLASS = /^(?:(?:public|final|abstract|static)\s+)*(?:class|record|enum|interface)\s+([\p{L}\d_$]+)/gmu;
const TYPED_MEMBER =
  /(?<![\w$:])(?<!(?:class|extends|implements|new|:)\s)(?:int|long|double|boolean|void|[A-Z]\w*>*) [a-z]\w* ?[;=(]/;

/** Whether a text is Java: a file of any kind, or the statements of a job. */
export function isJava(text: string): boolean {
  return JAVA_LINE.test(text) || LAMBDA_ARGUMENT.test(text) || (text.search(CLASS) >= 0 && TYPED_MEMBER.test(text));
}

/** Names a file after the class that has `main`, or else after its public class. */
export function fileNameOf(text: string): string | undefined {
  const classes = [...text.replace(/^\ufeff/, "").matchAll(CLASS)];
  const main = text.search(/\bvoid\s+main\s*\(/);
  const [, name] =
    classes.findLast(({ index, 0: header }) => index < main && header.startsWith("public")) ??
    classes.find(([header]) => header.startsWith("public")) ??
    classes.findLast(({ index }) => index < main) ??
    classes[0] ??
    [];
  return name && `${name}.java`;
}
