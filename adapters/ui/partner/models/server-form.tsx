import { Autocomplete, Button, Group, NumberInput, TextInput } from "@mantine/core";
import { useState } from "react";
import type { ModelSummary, ProviderSummary } from "../../../../application/contracts/partner.ts";
import { counted } from "../../../../domain/counted.ts";
import {
  apiAddress,
  MIN_CONTEXT_TOKENS,
  type SERVER_PRESETS,
} from "../../../../domain/partner/model-choice.ts";
import { usePartner } from "../context.ts";
import { ChoiceActions } from "./choice-actions.tsx";
import { KeyField } from "./key-field.tsx";
import { useAttempt } from "./use-attempt.ts";

interface ServerFormProps {
  preset: (typeof SERVER_PRESETS)[number];
  saved: ProviderSummary | undefined;
  modelInUse: string;
}

export function ServerForm({ preset, saved, modelInUse }: ServerFormProps) {
  const { host } = usePartner();
  const windowOf = (id: string, listed: ModelSummary[] = []) =>
    [...listed, ...(saved?.models ?? [])].find((each) => each.id === id && each.contextTokens)?.contextTokens;

  const [address, setAddress] = useState(saved?.address ?? preset.address);
  const [key, setKey] = useState("");
  const [listed, setListed] = useState(saved?.models ?? []);
  const [model, setModel] = useState(modelInUse);
  const [contextTokens, setContextTokens] = useState<number | string>(windowOf(model) ?? MIN_CONTEXT_TOKENS);
  const attempt = useAttempt();
  const server = { provider: preset.id, address, key };

  function pick(id: string, among = listed) {
    setModel(id);
    setContextTokens(windowOf(id, among) ?? contextTokens);
  }

  function show(found: ModelSummary[]) {
    setListed(found);
    pick((found.find(({ id }) => id === model) ?? found[0])?.id ?? "", found);
    return `Found ${counted(found.length, "model")}.`;
  }

  return (
    <>
      <Group gap="xs" align="end">
        <TextInput
          label="Address"
          flex={1}
          placeholder="The address of an OpenAI-compatible server"
          description={preset.id === "llama-cpp" && "Older versions listen on port 8080."}
          spellCheck={false}
          value={address}
          onChange={(event) => setAddress(event.currentTarget.value)}
        />
        <Button
          variant="default"
          loading={attempt.running === "list"}
          onClick={() => void attempt.run("list", () => host.attempt("models.list", server), show)}
        >
          List models
        </Button>
      </Group>
      <KeyField
        provider={saved}
        placeholder="Only if the server asks for one"
        value={key}
        onChange={setKey}
        attempt={attempt}
      />
      <Group gap="xs" align="start">
        <Autocomplete
          label="Model"
          flex={1}
          placeholder="List the models, or type a name"
          description="It must be able to call tools."
          inputWrapperOrder={["label", "input", "description"]}
          data={listed.map(({ id }) => id)}
          filter={listed.some(({ id }) => id === model) ? ({ options }) => options : undefined}
          value={model}
          onChange={(id) => pick(id)}
        />
        <NumberInput
          label="Context window"
          w={190}
          description="In tokens, as set on the server."
          inputWrapperOrder={["label", "input", "description"]}
          hideControls
          thousandSeparator=","
          allowDecimal={false}
          allowNegative={false}
          value={contextTokens}
          onChange={setContextTokens}
        />
      </Group>
      <ChoiceActions
        choice={{ type: "server", ...server, model, contextTokens: Number(contextTokens) }}
        address={apiAddress(address)}
        attempt={attempt}
        onWindowLearnt={setContextTokens}
        onSaved={() => setKey("")}
      />
    </>
  );
}
