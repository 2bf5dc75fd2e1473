// Scenes are built without the page, so they find this code here and never load it themselves.
import type * as PauseView from "../pauses/pause-view.ts";

/** Set once a job with watermark alignment has been shown. */
export const loaded: { pauseView?: typeof PauseView } = {};
