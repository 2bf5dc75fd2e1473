import { lazyModule } from "../../components/lazy-module.ts";

export const useInteraction = lazyModule(() => import("./interaction.ts"));
