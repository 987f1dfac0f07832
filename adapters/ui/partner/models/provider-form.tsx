import { Select } from "@mantine/core";
import { useState } from "react";
import type { ModelSummary, ProviderSummary } from "../../../../application/contracts/partner.ts";
import { ChoiceActions } from "./choice-actions.tsx";
import { KeyField } from "./key-field.tsx";
import { useAttempt } from "./use-attempt.ts";

const DOLLARS = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });

const priceOf = (model: ModelSummary | undefined) =>
  model?.price &&
  `${DOLLARS.format(model.price.input)} for a million tokens read, ${DOLLARS.format(model.price.output)} for a million written.`;

export function ProviderForm({ provider, modelInUse }: { provider: ProviderSummary; modelInUse: string }) {
  const [key, setKey] = useState("");
  const [model, setModel] = useState(modelInUse);
  const attempt = useAttempt();

  return (
    <>
      {provider.takesKey && (
        <KeyField
          provider={provider}
          placeholder={
            provider.credential === "file"
              ? "The key in models.json is used."
              : `Paste your key for ${provider.name}`
          }
          value={key}
          onChange={setKey}
          attempt={attempt}
        />
      )}
      <Select
        label="Model"
        placeholder="Choose, or type to search"
        description={priceOf(provider.models.find(({ id }) => id === model))}
        inputWrapperOrder={["label", "input", "description"]}
        value={model || null}
        onChange={(id) => setModel(id ?? "")}
        data={provider.models.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <ChoiceActions
        choice={{ type: "provider", provider: provider.id, model, key }}
        address={provider.address}
        attempt={attempt}
        onSaved={() => setKey("")}
      />
    </>
  );
}
