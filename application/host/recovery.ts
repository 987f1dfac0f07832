import { done, ok, refuse, type Result } from "../../domain/result.ts";
import { DATABASE_DAMAGED, type recoveryOperations } from "../contracts/data.ts";
import type { Handlers } from "../rpc/contract.ts";
import { newestGoodBackup } from "../storage/data/backups.ts";
import type { BackupStore } from "../storage/data/ports.ts";

/** What can be done to a data folder, with files alone, while no storage process has it open. */
export interface Rescue extends Pick<BackupStore, "list" | "verify"> {
  /**
   * Moves the database aside, and gives the folder that it went to. Then puts the backup's database in its
   * place and brings back any file that is missing. With no backup, the old backups go aside too.
   */
  restore(backupName: string | undefined): Promise<Result<string>>;
}

/** Lets a window open on a damaged database, to offer the way back. Nothing moves until the writer agrees. */
export class Recovery {
  #stalled: { problem: string; projectName: string | undefined } | undefined;

  constructor(
    private readonly startHost: (projectName: string | undefined) => Promise<Result<null>>,
    readonly rescue: Rescue,
  ) {}

  /** Starts the host for a window. Any refusal is fatal. */
  async start(projectName: string | undefined): Promise<Result<null>> {
    const started = await this.startHost(projectName);
    if (started.ok || started.code !== DATABASE_DAMAGED) return started;
    // Its second line is advice for the command line.
    this.#stalled = { problem: started.message.split("\n")[0]!, projectName };
    return done;
  }

  readonly handlers: Handlers<typeof recoveryOperations> = {
    "recovery.offer": async () => {
      const problem = this.#stalled?.problem;
      return ok(problem ? { problem, backup: (await newestGoodBackup(this.rescue)) ?? null } : null);
    },
    "recovery.accept": async () => {
      const stalled = this.#stalled;
      if (!stalled) return refuse("nothing-to-recover", "There is nothing to recover. Reload this window.");
      // Cleared first, so that a second window cannot set the restored database aside.
      this.#stalled = undefined;
      const restored = await this.rescue.restore((await newestGoodBackup(this.rescue))?.name);
      if (!restored.ok) {
        this.#stalled = stalled;
        return restored;
      }
      const started = await this.startHost(stalled.projectName);
      return started.ok ? ok({ setAsideIn: restored.value }) : started;
    },
  };
}
