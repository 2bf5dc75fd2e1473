import { useLayoutEffect } from "react";
import { create } from "zustand";
import { loadModule } from "../../components/lazy-module.ts";

/** A module that only some runs need. Its loading can start while a run is prepared, before any component renders. */
export interface PreloadableModule<Module> {
  /** Returns the module if it has loaded, and otherwise starts to load it. */
  load(): Module | undefined;
  useModule(isWanted: boolean): Module | undefined;
}

export function preloadableModule<Module>(importModule: () => Promise<Module>): PreloadableModule<Module> {
  const useLoaded = create<{ module?: Module }>(() => ({}));
  function load(): Module | undefined {
    const { module } = useLoaded.getState();
    if (!module) loadModule(importModule, (loaded) => useLoaded.setState({ module: loaded }));
    return module;
  }
  function useModule(isWanted: boolean): Module | undefined {
    useLayoutEffect(() => void (isWanted && load()), [isWanted]);
    return useLoaded(({ module }) => (isWanted ? module : undefined));
  }
  return { load, useModule };
}
