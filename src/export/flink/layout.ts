// Where a project keeps what only its test needs. The page reads these too, so this module imports nothing.

export const HARNESS_FOLDER = "replay-harness";
export const HARNESS_SOURCES = `${HARNESS_FOLDER}/java`;
export const RECORDING_PATH = `${HARNESS_FOLDER}/playground.json`;
