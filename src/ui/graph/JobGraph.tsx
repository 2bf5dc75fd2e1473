import { Braces, Minus, Plus, Scan } from "lucide-react";
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type { TracedRun } from "../../runner/run-result.ts";
import { IconButton } from "../components/IconButton.tsx";
import { moduleOnDemand } from "../components/lazy-module.ts";
import { useSize } from "../components/use-size.ts";
import { graphWords as words } from "../messages/graph-words.ts";
import { text } from "../messages/text.ts";
import { useFormatter } from "../page/hooks.ts";
import { usePage } from "../page/page.ts";
import { onResize } from "../platform/on-resize.ts";
import { currentDocument, isHeld } from "../store/selectors.ts";
import "./graph.css";
import { GraphParts } from "./GraphParts.tsx";
import { pictureOf, type PlanLooks } from "./picture.ts";
import { openingScaleOf, useGraphZoom } from "./use-graph-zoom.ts";

const TOOLS_WIDTH = 28;
/** The heights that two buttons need, and that all four need. */
const [LOWEST, HEIGHT_FOR_ALL_TOOLS] = [52, 100];
const SHARE_OF_SCREEN = 0.32;
const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
const PANS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};

const usePlanLooks = moduleOnDemand(() => import("./plan-looks.ts"));

export function JobGraph({ run }: { run: TracedRun }): ReactElement {
  const hasPlan = run.job.operators.some(({ table }) => table);
  const plan = usePlanLooks(hasPlan);
  const document = usePage((state) => state.documents.currentId);
  const ref = useRef<HTMLElement>(null);
  const width = useSize(ref).width - TOOLS_WIDTH;
  const isReady = width > 0 && (plan || !hasPlan);
  return (
    <section ref={ref} className={isReady ? "job-graph" : "graph-placeholder"} aria-label={text.graph.title}>
      {isReady && <Graph key={document} run={run} plan={plan} width={width} />}
    </section>
  );
}

function Graph({ run, plan, width }: { run: TracedRun; plan: PlanLooks | undefined; width: number }): ReactElement {
  const formatter = useFormatter(run.trace);
  const hasQuestion = usePage(isHeld);
  const teachesTypes = usePage((state) => currentDocument(state).steps?.some(({ edge }) => edge !== undefined));
  const [wantsTypes, setWantsTypes] = useState<boolean>();
  const showsTypes = wantsTypes ?? teachesTypes ?? false;
  // A phone's height changes as its bars slide away, and the layout should not follow that.
  const highest = useSyncExternalStore(onResize, () =>
    Math.max(150, Math.round((innerHeight * SHARE_OF_SCREEN) / 38) * 38),
  );
  const picture = useMemo(
    () => pictureOf(run, formatter, plan, { width, height: highest }, { showsTypes, isHeld: hasQuestion }),
    [run, formatter, plan, width, highest, showsTypes, hasQuestion],
  );
  const { layout, isDense } = picture;
  const height = Math.max(LOWEST, Math.min(highest, Math.ceil(layout.height * openingScaleOf(layout))));
  const frameRef = useRef<HTMLDivElement>(null);
  const [zoom, isZoomed] = useGraphZoom(frameRef, layout, { width, height });
  const chosen = usePage(({ view }) => layout.edges[view.edge ?? -1]?.label ?? layout.nodes[view.operator]);
  useEffect(() => chosen && zoom.reveal(chosen), [zoom, chosen]);

  function onKeyDown(event: KeyboardEvent): void {
    const pan = event.shiftKey ? PANS[event.key] : undefined;
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (pan) zoom.panBy(...pan);
    else if (factor) zoom.scaleBy(factor);
    else if (event.key === "0") zoom.fit();
    else return;
    event.preventDefault();
  }

  // A node that is pressed must not move away before the click.
  function onFocus({ target }: FocusEvent<HTMLElement>): void {
    const { offsetLeft: x, offsetTop: y, offsetWidth, offsetHeight } = target;
    if (target.matches(":focus-visible")) zoom.reveal({ x, y, width: offsetWidth, height: offsetHeight });
  }

  const hasAllTools = height >= HEIGHT_FOR_ALL_TOOLS;
  return (
    <div onKeyDown={onKeyDown}>
      <div ref={frameRef} className="graph-frame" style={{ width, height }} data-zoomed={isZoomed} onFocus={onFocus}>
        <div style={{ width: layout.width, height: layout.height }} data-dense={isDense}>
          <GraphParts run={run} picture={picture} />
        </div>
      </div>
      <div className="graph-tools">
        <IconButton
          icon={Braces}
          label={words.showTypes}
          aria-pressed={showsTypes}
          onClick={() => setWantsTypes(!showsTypes)}
        />
        {hasAllTools && <IconButton icon={Plus} label={words.enlarge} onClick={() => zoom.scaleBy(ZOOM_STEP)} />}
        {hasAllTools && <IconButton icon={Minus} label={words.shrink} onClick={() => zoom.scaleBy(1 / ZOOM_STEP)} />}
        {(hasAllTools || isZoomed) && <IconButton icon={Scan} label={words.fit} onClick={zoom.fit} />}
      </div>
    </div>
  );
}
