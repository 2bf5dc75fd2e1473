import { useLayoutEffect } from "react";
import { create } from "zustand";
import { loadModule } from "../../components/lazy-module.ts";

/** Code that only some runs need, and that can be asked for while a run is prepared, before any component wants it. */
export interface ModuleAhead<Module> {
  /** Gives it if it is there, and otherwise starts to load it. */
  load(): Module | undefined;
  useModule(isWanted: boolean): Module | undefined;
}

export function moduleAhead<Module>(importModule: () => Promise<Module>): ModuleAhead<Module> {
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
