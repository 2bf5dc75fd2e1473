import type { ReactElement } from "react";
import { routeOf } from "../../explain/record-route.ts";
import { watermarkPathAt } from "../../explain/watermark-path.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { attemptViewAt, operatorIn } from "../../trace/attempt-views.ts";
import { memoized, NOTHING, useHighlighted, useMoment } from "../page/hooks.ts";
import { usePage } from "../page/page.ts";
import { isHeld, selectedItem } from "../store/selectors.ts";
import { EdgeChip } from "./EdgeChip.tsx";
import { ARROW_LENGTH } from "./layout.ts";
import { describeTraffic } from "./looks.ts";
import { OperatorNode } from "./OperatorNode.tsx";
import type { GraphPicture } from "./picture.ts";

const routeThrough = memoized(routeOf);

/** The edges and nodes, with the chosen record's path and the one that holds the watermark back. */
export function GraphParts({ run, picture }: { run: TracedRun; picture: GraphPicture }): ReactElement {
  const { trace, job } = run;
  const { nodes, edges, layout, isDense } = picture;
  const moment = useMoment();
  const shown = usePage((state) => state.view.operator);
  const subtask = usePage((state) => state.view.subtask);
  const showsBytes = usePage((state) => state.view.edge !== undefined);
  const hasQuestion = usePage(isHeld);
  const hasRecord = usePage((state) => (selectedItem(state)?.kind ?? "watermark") !== "watermark");
  const highlighted = useHighlighted();
  const route = routeThrough(trace, hasRecord ? highlighted : NOTHING);

  const view = attemptViewAt(trace, shown, moment);
  const path = hasQuestion ? undefined : watermarkPathAt(view.trace, view.operator, subtask, moment);
  // Before a savepoint, the job may be a different one with other operator ids.
  const idThen = (id: number): number => operatorIn(view.trace, id) ?? -1;
  const heldEdges = [...(path?.edges ?? [])].map((index) => view.trace.job.edges[index]!);

  return (
    <>
      <svg width={layout.width} height={layout.height}>
        {job.edges.map(({ from, to, chained }, index) => {
          const { line, end } = layout.edges[index]!;
          const isLit = heldEdges.some((each) => each.from === idThen(from) && each.to === idThen(to));
          return (
            <g
              key={index}
              className={chained ? "edge" : "edge exchange"}
              role="img"
              data-route={route.edges.has(index)}
              data-held={isLit}
            >
              <title>{describeTraffic(run, index, hasQuestion)}</title>
              {isLit && <path className="glow" d={`${line}h${ARROW_LENGTH}`} />}
              <path d={line} />
              <path className="arrowhead" d={`M${end.x} ${end.y}l-${ARROW_LENGTH} -3.5v7z`} />
            </g>
          );
        })}
      </svg>
      {edges.map(
        (look, index) =>
          look.label && <EdgeChip key={index} index={index} look={look} box={layout.edges[index]!.label} />,
      )}
      {nodes.map((look, id) => (
        <OperatorNode
          key={id}
          {...{ id, look, isDense }}
          run={trace}
          box={layout.nodes[id]!}
          isChosen={id === shown && !showsBytes}
          isOnRoute={route.operators.has(id)}
          held={path?.operators.has(idThen(id)) ? { path, of: nodes[shown]!.name } : undefined}
        />
      ))}
    </>
  );
}
