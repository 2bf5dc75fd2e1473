// The panels that the first timeline does not need. They load while the workers start.

export { findingsOf } from "../../explain/findings/findings.ts";
export { followerOf } from "../../explain/journey/endings.ts";
export { BytesPanel } from "../bytes/BytesPanel.tsx";
export { Details } from "../details/Details.tsx";
export { JobGraph } from "../graph/JobGraph.tsx";
export { prepareGraph } from "../graph/prepare-graph.ts";
export { InputPanel } from "../input/InputPanel.tsx";
export { OutputPanel } from "../output/OutputPanel.tsx";
export { DropZone } from "./DropZone.tsx";
export { LessonTabs } from "./LessonTabs.tsx";
