import { Button, Group, Text } from "@mantine/core";
import { useEffect } from "react";
import type { TestOutcome } from "../../../../application/contracts/partner.ts";
import { figure } from "../../../../domain/counted.ts";
import { hostOf, isThisComputer, type ModelChoice } from "../../../../domain/partner/model-choice.ts";
import { usePartner } from "../context.ts";
import type { Attempt } from "./use-attempt.ts";

interface ChoiceActionsProps {
  choice: ModelChoice;
  address: string | undefined;
  attempt: Attempt;
  onSaved: () => void;
  onWindowLearnt?: (contextTokens: number) => void;
}

export function ChoiceActions({ choice, address, attempt, onSaved, onWindowLearnt }: ChoiceActionsProps) {
  const { host, models } = usePartner();
  const { running, outcome, run } = attempt;
  const hostname = hostOf(address ?? "");
  const test = () => run("test", () => host.attempt("models.test", choice), tested);
  function tested({ contextTokens }: TestOutcome) {
    if (contextTokens) onWindowLearnt?.(contextTokens);
    const size = contextTokens ? ` The server runs it with a window of ${figure(contextTokens)} tokens.` : "";
    return `${choice.model} answered, and can call tools.${size}`;
  }
  const isTesting = running === "test";
  const cancel = () => void host.attempt("models.cancelTest", null);
  // A test that nobody is waiting for must not keep a server busy.
  useEffect(() => () => void host.attempt("models.cancelTest", null), [host]);
  const save = () => run("save", () => models.change("models.choose", choice), saved);
  function saved() {
    onSaved();
    return "Saved. Close Settings and press Start Agent.";
  }

  return (
    <>
      {hostname && (
        <p className="hint">
          What the partner reads of your draft and sources goes to{" "}
          {isThisComputer(hostname) ? "this server, on your own computer" : <strong>{hostname}</strong>}.
        </p>
      )}
      <Group gap="xs">
        <Button loading={running === "save"} onClick={() => void save()}>
          Use this model
        </Button>
        <Button variant="default" onClick={isTesting ? cancel : () => void test()}>
          {isTesting ? "Cancel" : "Test connection"}
        </Button>
      </Group>
      <Text
        role="status"
        fz="sm"
        c={
          !outcome || (!outcome.ok && outcome.code === "cancelled")
            ? "dimmed"
            : outcome.ok
              ? "var(--accent)"
              : "var(--danger)"
        }
        style={{ overflowWrap: "anywhere" }}
      >
        {isTesting && "Testing… A model that has yet to load can take some minutes."}
        {outcome && (outcome.ok ? outcome.value : outcome.message)}
      </Text>
    </>
  );
}
