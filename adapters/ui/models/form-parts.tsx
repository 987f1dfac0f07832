import { Button, Group, PasswordInput, Text } from "@mantine/core";
import type { ProviderSummary } from "../../../application/contracts/models.ts";
import { hostOf, isThisComputer, type ModelChoice } from "../../../domain/model/choice.ts";
import { useWorkspace } from "../services.ts";
import type { Attempt } from "./use-attempt.ts";

const KEY_IN_USE = {
  saved: "A key is saved. Paste another to replace it.",
  environment: "The key in your environment is used. Paste one to override it.",
};

interface KeyFieldProps {
  provider: ProviderSummary | undefined;
  placeholder: string;
  value: string;
  onChange: (key: string) => void;
  attempt: Attempt;
}

export function KeyField({ provider, placeholder, value, onChange, attempt }: KeyFieldProps) {
  const { models } = useWorkspace();
  const credential = provider?.credential;
  const forget = (id: string) =>
    attempt.run(
      "forget",
      () => models.forgetKey(id),
      () => "The key is deleted.",
    );
  return (
    <Group gap="xs" align="end">
      <PasswordInput
        label="API key"
        flex={1}
        autoComplete="off"
        placeholder={
          credential === "saved" || credential === "environment" ? KEY_IN_USE[credential] : placeholder
        }
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      {provider?.credential === "saved" && (
        <Button variant="default" onClick={() => void forget(provider.id)}>
          Delete key
        </Button>
      )}
    </Group>
  );
}

interface ChoiceActionsProps {
  choice: ModelChoice;
  address: string | undefined;
  attempt: Attempt;
  onSaved: () => void;
}

export function ChoiceActions({ choice, address, attempt, onSaved }: ChoiceActionsProps) {
  const { models } = useWorkspace();
  const { running, outcome, run } = attempt;
  const host = hostOf(address ?? "");
  const test = () =>
    run(
      "test",
      () => models.test(choice),
      () => `${choice.model} answered.`,
    );
  const save = () =>
    run(
      "save",
      () => models.choose(choice),
      () => {
        onSaved();
        return "Saved. Close Settings and press Start Agent.";
      },
    );

  return (
    <>
      {host && (
        <p className="hint">
          What the partner reads of your draft and sources goes to{" "}
          {isThisComputer(host) ? "this server, on your own computer" : <strong>{host}</strong>}.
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
