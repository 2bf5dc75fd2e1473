import type { ReactElement } from "react";
import { GALLERY } from "../examples/gallery.ts";
import { text } from "../messages/text.ts";
import { actions, workspaces } from "../page/page.ts";

const words = text.course;

/** The realistic jobs, listed under the lessons in the course's dialog. */
export function Gallery(): ReactElement {
  return (
    <>
      <h3>{words.gallery}</h3>
      <p className="muted">{words.aboutGallery}</p>
      <div className="inline">
        {GALLERY.map(({ id }) => (
          <button
            key={id}
            type="button"
            className="button"
            onClick={() => void workspaces.open(id).then(() => actions.showDialog(undefined))}
          >
            {text.examples[id]}
          </button>
        ))}
      </div>
    </>
  );
}
