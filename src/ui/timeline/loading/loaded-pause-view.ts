// Scenes are built outside React, so they read the lazily loaded module from here.
import type * as PauseView from "../pauses/pause-view.ts";

/** Set once a job with watermark alignment has been shown. */
export const loaded: { pauseView?: typeof PauseView } = {};
