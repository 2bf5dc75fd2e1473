import type { ReactElement } from "react";
import { LANGUAGES } from "../../languages/languages.ts";
import { GALLERY_IDS, GALLERY_LANGUAGES, type GalleryId } from "../examples/examples.ts";
import { text } from "../messages/text.ts";
import { actions, workspaces } from "../page/page.ts";
import "./gallery.css";

const words = text.course;

function open(id: GalleryId): void {
  void workspaces.open(id).then(() => actions.showDialog(undefined));
}

/** The realistic jobs by language, listed under the lessons in the course's dialog. */
export function Gallery(): ReactElement {
  return (
    <>
      <h3>{words.gallery}</h3>
      <p className="muted">{words.aboutGallery}</p>
      <div className="gallery">
        {GALLERY_LANGUAGES.map((language) => (
          <section key={language} role="group" aria-labelledby={`gallery-${language}`}>
            <h4 id={`gallery-${language}`}>{LANGUAGES[language].name}</h4>
            <div className="inline">
              {GALLERY_IDS[language].map((id) => (
                <button key={id} type="button" className="button" onClick={() => open(id)}>
                  {text.examples[id]}
                </button>
              ))}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
