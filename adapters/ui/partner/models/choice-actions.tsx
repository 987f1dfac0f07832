import { Button, Group, Text } from "@mantine/core";
import { hostOf, isThisComputer, type ModelChoice } from "../../../../domain/partner/model-choice.ts";
import { usePartner } from "../context.ts";
import type { Attempt } from "./use-attempt.ts";

interface ChoiceActionsProps {
  choice: ModelChoice;
  address: string | undefined;
  attempt: Attempt;
  onSaved: () => void;
}

export function ChoiceActions({ choice, address, attempt, onSaved }: ChoiceActionsProps) {
  const { host, models } = usePartner();
  const { running, outcome, run } = attempt;
  const hostname = hostOf(address ?? "");
  const test = () => run("test", () => host.attempt("models.test", choice), `${choice.model} answered.`);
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
        <Button variant="default" loading={running === "test"} onClick={() => void test()}>
          Test connection
        </Button>
      </Group>
      <Text
        role="status"
        fz="sm"
        c={outcome?.ok ? "var(--accent)" : "var(--danger)"}
        style={{ overflowWrap: "anywhere" }}
      >
        {outcome && (outcome.ok ? outcome.value : outcome.message)}
      </Text>
    </>
  );
}
