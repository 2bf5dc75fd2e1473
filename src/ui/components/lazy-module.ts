import { useLayoutEffect } from "react";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { actions } from "../page/page.ts";

const useLoadingCount = create<number>(() => 0);

/**
 * Starts to load a module that the first timeline can be drawn without, and returns a hook that gives it once it is
 * there. React's `lazy` would hold each part back for another 300 ms after that.
 */
export function lazyModule<Module>(load: () => Promise<Module>): UseBoundStore<StoreApi<Module | undefined>> {
  const useModule = create<Module | undefined>(() => undefined);
  loadModule(load, (loaded) => useModule.setState(loaded, true));
  return useModule;
}

/** Returns a hook that gives a module while it is wanted, and loads it the first time that it is. */
export function moduleOnDemand<Module>(load: () => Promise<Module>): (isWanted: boolean) => Module | undefined {
  const useModule = create<Module | undefined>(() => undefined);
  return function useOnDemand(isWanted) {
    const loaded = useModule();
    useLayoutEffect(() => {
      if (isWanted && !loaded) loadModule(load, (module) => useModule.setState(module, true));
    }, [isWanted, loaded]);
    return isWanted ? loaded : undefined;
  };
}

/** The page is busy meanwhile, and offers a reload if the module does not come. */
export function loadModule<Module>(load: () => Promise<Module>, onLoad: (loaded: Module) => void): void {
  useLoadingCount.setState((count) => count + 1);
  void load()
    .then(onLoad, actions.suggestReload)
    .finally(() => useLoadingCount.setState((count) => count - 1));
}

export function useIsLoadingModules(): boolean {
  return useLoadingCount((count) => count > 0);
}
