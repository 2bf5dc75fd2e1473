import type { ReactElement } from "react";
import { formatOfName } from "../../formats/parsed-file.ts";
import { text } from "../messages/text.ts";
import { openScript } from "../state/documents.ts";
import type { DataFile } from "../state/store.ts";

const PREVIEW_BYTES = 4000;
const PREVIEW_LINES = 12;
const READERS = { csv: "readCsv", json: "readJson", jsonl: "readJsonLines", text: "readTextFile" };

export function UnreadFile({ file: { name, bytes } }: { file: DataFile }): ReactElement {
  const reader = `env.${READERS[formatOfName(name)]}(${JSON.stringify(name)})`;
  const starter = [
    'import { StreamExecutionEnvironment } from "tidemark";',
    "const env = StreamExecutionEnvironment.getExecutionEnvironment();",
    `${reader}.print();\nenv.execute();\n`,
  ].join("\n\n");
  return (
    <div className="unread-file">
      <p>
        {text.files.unread} <code>{reader}</code>
      </p>
      <button className="button" onClick={() => openScript(`${name.replace(/\.[^.]*$/, "")}.ts`, starter)}>
        {text.files.start}
      </button>
      <pre>{new TextDecoder().decode(bytes.subarray(0, PREVIEW_BYTES)).split("\n", PREVIEW_LINES).join("\n")}</pre>
    </div>
  );
}
