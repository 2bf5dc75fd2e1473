import type { ReactElement } from "react";
import { LANGUAGES } from "../../languages/languages.ts";
import { LANGUAGE_IDS, type LanguageId } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { usePage, workspaces } from "../page/page.ts";
import { currentDocument, isEmbedded } from "../store/selectors.ts";

/** A lesson speaks of its own code, and an embed is there to show one job. */
export function LanguageSwitch(): ReactElement | null {
  const language = usePage((state) => currentDocument(state).language);
  const isFixed = usePage((state) => isEmbedded(state) || currentDocument(state).lesson !== undefined);
  if (isFixed) return null;
  return (
    <select
      className="language-switch"
      aria-label={text.code.language}
      value={language}
      onChange={({ target }) => void workspaces.switchLanguage(target.value as LanguageId)}
    >
      {LANGUAGE_IDS.map((id) => (
        <option key={id} value={id}>
          {LANGUAGES[id].name}
        </option>
      ))}
    </select>
  );
}
