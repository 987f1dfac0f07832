import { execFileSync } from "node:child_process";

function processes() {
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" });
  return [...table.matchAll(/^\s*(\d+)\s+(\d+)\s+([^Z\s]\S*)\s+(.*)$/gm)].map(
    ([, pid, parent, , command]) => ({
      pid: Number(pid),
      parent: Number(parent),
      command,
    }),
  );
}

/** The ids of a host's child processes, by the name of their bundle where it shows. POSIX only. */
export const childrenOf = (hostPid) =>
  Object.fromEntries(
    processes()
      .filter(({ parent }) => parent === hostPid)
      .map(({ pid, command }) => [/(\w+)\.js$/.exec(command)?.[1] ?? pid, pid]),
  );

export const isRunning = (pid) => processes().some((each) => each.pid === pid);
