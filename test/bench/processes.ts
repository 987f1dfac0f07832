import { readdirSync, readFileSync } from "node:fs";

const read = (...path) => readFileSync(["/proc", ...path].join("/"), "utf8");
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** These figures come from /proc. */
export const canInspectProcesses = process.platform === "linux";

function familyOf(pid) {
  const children = read(pid, "task", pid, "children").split(" ").filter(Boolean);
  return [pid, ...children.flatMap(familyOf)];
}

/** The CPU time that a process and its descendants have used, in every thread. */
export const familyCpuMs = (pid) =>
  sum(
    familyOf(pid).flatMap((member) =>
      readdirSync(`/proc/${member}/task`).map(
        (thread) => Number.parseInt(read(member, "task", thread, "schedstat")) / 1e6,
      ),
    ),
  );

/** Their resident memory. Node's own code is counted once for each. */
export const familyMemoryMb = (pid) =>
  sum(familyOf(pid).map((member) => /VmRSS:\s*(\d+)/.exec(read(member, "status"))[1] / 1_024));
