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

/** Their resident memory added up, and the same with Node's own code, which they share, counted once. */
export function familyMemoryMb(pid) {
  const each = (field) =>
    familyOf(pid).map((member) => new RegExp(`${field}:\\s*(\\d+)`).exec(read(member, "status"))[1] / 1_024);
  return { summed: sum(each("VmRSS")), together: sum(each("RssAnon")) + Math.max(...each("RssFile")) };
}
