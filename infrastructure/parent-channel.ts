import { channelToUtilityParent } from "../adapters/electron/utility-process.ts";
import { channelToForkParent } from "../adapters/system/forked-process.ts";
import { provide } from "./container.ts";

/** The same child bundles serve both shells. */
export const PARENT_CHANNEL = provide("parent channel", () =>
  process.parentPort ? channelToUtilityParent(process.parentPort) : channelToForkParent(),
);
