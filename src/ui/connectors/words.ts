import { connecting as en } from "../messages/en-connectors.ts";
import { chinese } from "../messages/text.ts";

/** These words are kept out of `text`, so that the English loads with the dialog. */
export const words: typeof en = chinese?.connecting ?? en;
