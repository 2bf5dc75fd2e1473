import { splitEventId } from "../../trace/events.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { currentMoment, type Picture, usePage } from "./store.ts";

export function showOperator(operator: number): void {
  usePage.setState({ operator, subtask: undefined, edge: undefined });
}

export function showEdge(edge: number | undefined): void {
  usePage.setState({ edge });
}

/** Chooses the operator that a line of the code adds, if any does. */
export function showOperatorAtLine(line: number): void {
  const { picture, operator: shown } = usePage.getState();
  const onLine =
    picture?.trace.job.operators.filter(
      (operator) =>
        operator.line !== undefined && line >= (operator.window?.line ?? operator.line) && line <= operator.line,
    ) ?? [];
  if (onLine.length > 0 && !onLine.some(({ id }) => id === shown)) showOperator(mostTelling(onLine).id);
}

export function select(selection: number | undefined): void {
  usePage.setState({ selection });
}

/** Selects a thing, and turns to the operator where it can be seen. */
export function reveal(id: number): void {
  const { operator } = splitEventId(id);
  if (operator !== usePage.getState().operator) showOperator(operator);
  select(id);
}

export function movePlayhead(moment: number): void {
  const last = usePage.getState().picture?.trace.moments.last ?? 0;
  usePage.setState(moment >= last ? { playhead: Infinity, isPlaying: false } : { playhead: Math.max(0, moment) });
}

export function stepPlayhead(steps: number): void {
  usePage.setState({ isPlaying: false });
  movePlayhead(currentMoment(usePage.getState()) + steps);
}

export function togglePlaying(): void {
  usePage.setState(({ isPlaying, playhead }) => ({
    isPlaying: !isPlaying,
    playhead: playhead === Infinity ? 0 : playhead,
  }));
}

const TELLING_KINDS: OperatorInfo["kind"][] = ["window", "intervalJoin", "process", "reduce"];

/** The operator whose timeline says most about a job. */
function mostTelling(operators: readonly OperatorInfo[]): OperatorInfo {
  for (const kind of TELLING_KINDS) {
    const found = operators.find((operator) => operator.kind === kind);
    if (found) return found;
  }
  return operators.findLast(({ kind }) => kind !== "print" && kind !== "sink") ?? operators[0]!;
}

/** Keeps to the operator in view while the job has the same operators. */
export function showPicture(picture: Picture): void {
  const { picture: old, operator, subtask, edge } = usePage.getState();
  const { operators } = picture.trace.job;
  const kindsOf = ({ trace }: Picture): string => trace.job.operators.map(({ kind }) => kind).join();
  const isAlike = old?.documentId === picture.documentId && kindsOf(old) === kindsOf(picture);
  const shown = isAlike ? operators[operator]! : mostTelling(operators);
  // Read here, so that a trace that makes no sense fails the run and not the drawing.
  picture.trace.history(shown.id);
  usePage.setState({
    picture,
    operator: shown.id,
    subtask: isAlike && subtask !== undefined && subtask < shown.parallelism ? subtask : undefined,
    edge: isAlike && edge !== undefined && edge < picture.trace.job.edges.length ? edge : undefined,
    selection: undefined,
    playhead: Infinity,
    isPlaying: false,
  });
}
