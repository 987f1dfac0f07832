import type { Result } from "../../domain/result.ts";
import type { PromptSet } from "../contracts/agent.ts";
import type { Channel } from "../rpc/channel.ts";
import type { ChildName } from "../rpc/handshake.ts";

/** Its channel closes when, and only when, the process has ended. */
export interface ChildProcess {
  channel: Channel;
  kill(): void;
}

export interface Launch {
  child: ChildName;
  cwd: string;
  /** Added to the host's own environment. */
  env: Record<string, string>;
  /** Must succeed before the child is started again. */
  prepareRestart?: () => Result<null>;
}

export type LaunchChild = (launch: Launch) => ChildProcess;

export type LoadPrompts = () => Result<PromptSet>;

export interface DataFolder {
  root: string;
  pi: string;
}
