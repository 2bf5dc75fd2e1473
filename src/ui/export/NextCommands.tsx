import { type ReactElement, useId } from "react";
import type { PackedProject } from "../../export/packed-project.ts";
import { words } from "./words.ts";

export function NextCommands({
  project: { name, previews },
  takesData,
}: {
  project: PackedProject;
  takesData: boolean;
}): ReactElement {
  const heading = useId();
  const hasTest = previews.some(({ path }) => path.startsWith("src/test/"));
  const readsData = takesData && previews.some(({ path }) => path.startsWith("data/"));
  const commands = [
    ...(hasTest ? [["mvn test", words.commands.test]] : []),
    ["mvn package", words.commands.package],
    [`flink run target/${name}.jar${readsData ? ' "$PWD/data"' : ""}`, words.commands.run],
  ];
  return (
    <section className="next-commands" aria-labelledby={heading}>
      <h3 id={heading}>{words.next}</h3>
      <ol>
        {commands.map(([command, purpose]) => (
          <li key={command}>
            <code>{command}</code>
            <span className="muted">{purpose}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
