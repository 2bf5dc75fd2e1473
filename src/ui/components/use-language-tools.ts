import { useLayoutEffect } from "react";
import { create } from "zustand";
import type { LanguageTools } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import type { LanguageId } from "../../workspace/workspace.ts";
import { loadModule } from "./lazy-module.ts";

const useLoaded = create<Partial<Record<LanguageId, LanguageTools>>>(() => ({}));

/** Undefined until they have loaded. */
export function useLanguageTools(language: LanguageId): LanguageTools | undefined {
  const tools = useLoaded((loaded) => loaded[language]);
  useLayoutEffect(() => {
    if (!tools) loadModule(LANGUAGES[language].loadTools, (loaded) => useLoaded.setState({ [language]: loaded }));
  }, [language, tools]);
  return tools;
}
