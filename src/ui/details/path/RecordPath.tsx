import { Fragment, type ReactElement, useEffect, useRef } from "react";
import type { Formatter } from "../../../explain/formatter.ts";
import type { Path, Step } from "../../../explain/journey/path.ts";
import { operatorIn } from "../../../trace/attempt-views.ts";
import { CodeLink } from "../../components/CodeLink.tsx";
import { journeyWords } from "../../messages/journey-words.ts";
import { operatorName } from "../../naming.ts";
import { useRestingMoment } from "../../page/hooks.ts";
import { actions, usePage } from "../../page/page.ts";
import "./path.css";
import { describeStep } from "./step-text.ts";
import type { Following } from "./use-journey.ts";

const words = journeyWords.path;

interface Props {
  formatter: Formatter;
  following: Following;
}

/** Shows a record's path from the sources to the sinks, with a step for each operator. */
export function RecordPath(props: Props): ReactElement {
  return (
    <nav className="record-path" aria-label={words.title}>
      <h4>{words.title}</h4>
      <Steps {...props} path={props.following.path} isLast />
    </nav>
  );
}

/** `isLast` says that nothing follows the path. */
function Steps({
  path,
  isLast,
  label,
  ...props
}: Props & { path: Path; isLast: boolean; label?: string }): ReactElement {
  const isPlain = (place: number): boolean => {
    const part = path[place];
    return part?.kind === "step" && describeStep(props.formatter, part).isPlain;
  };
  // Steps that only pass a record on share a line with the next, so that the path's end is visible without scrolling.
  const leadsIn = (place: number): boolean => path[place + 1]?.kind === "step" && isPlain(place);
  function leadInOf(place: number): Step[] {
    return leadsIn(place - 1) ? [...leadInOf(place - 1), path[place - 1] as Step] : [];
  }
  return (
    <ol aria-label={label}>
      {path.map((part, place) => {
        const isEnd = isLast && place === path.length - 1;
        if (part.kind === "step")
          return (
            !leadsIn(place) && <StepItem key={place} {...props} leadIn={leadInOf(place)} step={part} isEnd={isEnd} />
          );
        if (part.kind !== "branches")
          return (
            <li key={place} className="shared muted">
              {words[part.kind](operatorName(part.operator, props.formatter.trace))}
            </li>
          );
        return (
          <li key={place} className="branches" data-ends={isEnd}>
            {part.paths.map((branch, index) => (
              <Steps
                key={index}
                {...props}
                path={branch}
                isLast={isEnd}
                label={words.branch(index + 1, part.paths.length)}
              />
            ))}
          </li>
        );
      })}
    </ol>
  );
}

function endOf({ fates, results }: Step): "sink" | "unread" | "held" | "lost" | "left" {
  if (fates.has("taken")) return "sink";
  if (results.length > 0) return "unread";
  if (fates.has("dropped") || fates.has("neverEmitted")) return "lost";
  return fates.has("waiting") || fates.has("kept") ? "held" : "left";
}

interface StepProps extends Props {
  step: Step;
}

function StepItem({ leadIn, isEnd, ...props }: StepProps & { leadIn: Step[]; isEnd: boolean }): ReactElement {
  const { formatter, step } = props;
  const { operator } = step;
  const playhead = useRestingMoment();
  const { verdict, results, more } = describeStep(formatter, step);
  const end = isEnd ? endOf(step) : undefined;
  return (
    <li className="step" data-end={end} data-later={step.moment > playhead}>
      <div>
        {leadIn.map((earlier) => (
          <Fragment key={earlier.operator.id}>
            <StepLink {...props} step={earlier} />
            {earlier.operator.source && earlier.arrivals.length > 1 && ` ${describeStep(formatter, earlier).verdict}`}
            <span className="muted"> → </span>
          </Fragment>
        ))}
        <StepLink {...props} /> <span className="outcome">{verdict}</span>{" "}
        {end && end !== "sink" && operator.line !== undefined && (
          <span className="place">
            <CodeLink line={operator.line} isOfDrawnRun />
          </span>
        )}
      </div>
      {results.map(({ id, text }) => (
        <button key={id} className="result" title={text} onClick={() => actions.select(id)}>
          {text}
        </button>
      ))}
      {more > 0 && <div className="muted">{words.andMore(more)}</div>}
      {step.isAssumed && <div className="muted">{words.throughState}</div>}
      {end === "unread" && <div className="muted">{words.unread}</div>}
    </li>
  );
}

function StepLink({ formatter, following, step }: StepProps): ReactElement {
  const { operator } = step;
  const isShown = usePage(({ view }) => operatorIn(formatter.trace, view.operator) === operator.id);
  // The step where the path ends uses the same operator name as the record's fate does.
  const name =
    step.results.length === 0 && !step.fates.has("taken")
      ? formatter.operatorName(operator)
      : operatorName(operator, formatter.trace);
  const buttonRef = useRef<HTMLButtonElement>(null);
  // The panel is remounted for each selection, which would lose the place of the step that was just opened.
  const wasOpened = following.visited === operator.id;
  useEffect(() => {
    if (wasOpened && document.activeElement === document.body) buttonRef.current!.focus();
  }, [wasOpened]);
  return (
    <button
      ref={buttonRef}
      className="link"
      title={words.open(name, formatter.when(step.moment))}
      aria-current={isShown ? "step" : undefined}
      onClick={() => following.open(step)}
    >
      {name}
    </button>
  );
}
