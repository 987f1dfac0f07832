import { Button, Group, PasswordInput } from "@mantine/core";
import type { ProviderSummary } from "../../../../application/contracts/partner.ts";
import { usePartner } from "../context.ts";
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
  const { models } = usePartner();
  const credential = provider?.credential;
  const forget = (id: string) =>
    attempt.run("forget", () => models.change("models.forgetKey", { provider: id }), "The key is deleted.");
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
