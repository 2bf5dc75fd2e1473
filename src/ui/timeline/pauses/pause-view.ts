export { PauseNote } from "./PauseNote.tsx";
export { pauseColumns, pausedLabel } from "./paused-feeders.ts";
export { pauseLegend, pauseShapes } from "./scene.ts";
