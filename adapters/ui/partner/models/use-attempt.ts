import { useState } from "react";
import { ok, type Result } from "../../../../domain/result.ts";

/** One request at a time from a form, and what came of it. */
export function useAttempt() {
  const [running, setRunning] = useState<string>();
  const [outcome, setOutcome] = useState<Result<string>>();

  async function run<T>(
    name: string,
    request: () => Promise<Result<T>>,
    success: string | ((value: T) => string),
  ) {
    if (running) return;
    setRunning(name);
    setOutcome(undefined);
    const result = await request();
    setOutcome(result.ok ? ok(typeof success === "string" ? success : success(result.value)) : result);
    setRunning(undefined);
  }

  return { running, outcome, run };
}

export type Attempt = ReturnType<typeof useAttempt>;
