import { Select, Stack, Text } from "@mantine/core";
import { useEffect, useState } from "react";
import type { ModelCatalogue } from "../../../../application/contracts/partner.ts";
import { SERVER_PRESETS, serverPreset } from "../../../../domain/partner/model-choice.ts";
import { TextAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";
import { ProviderForm } from "./provider-form.tsx";
import { ServerForm } from "./server-form.tsx";
import { useAttempt } from "./use-attempt.ts";

export function ModelSettings() {
  const { models } = usePartner();
  const catalogue = useObserved(models.catalogue);
  useEffect(() => void models.load(), [models]);
  const { outcome, run } = useAttempt();
  const reload = () => run("reload", () => models.change("models.reload", null), "Done.");
  if (!catalogue) return <p className="hint">Loading…</p>;

  return (
    <Stack gap="sm" mih="100%">
      {catalogue.ok ? (
        <ModelPicker {...catalogue.value} />
      ) : (
        <Text role="alert" fz="sm" c="var(--danger)" style={{ overflowWrap: "anywhere" }}>
          {catalogue.message}
        </Text>
      )}
      <p className="hint" style={{ marginTop: "auto", overflowWrap: "anywhere" }}>
        {catalogue.ok && `These settings are files in ${catalogue.value.folder}. `}
        <TextAction onClick={() => void reload()}>Read the files again</TextAction>{" "}
        <span aria-live="polite">
          {catalogue.ok && outcome && (outcome.ok ? outcome.value : outcome.message)}
        </span>
      </p>
    </Stack>
  );
}

function ModelPicker({ providers }: ModelCatalogue) {
  const inUse = useObserved(usePartner().feed.partner)?.model;
  const [providerInUse, ...path] = inUse?.split("/") ?? [];
  const [chosen, setChosen] = useState<string>();
  const id = chosen ?? providerInUse;
  const modelInUse = id === providerInUse ? path.join("/") : "";
  const [preset, provider] = [serverPreset(id), providers.find((each) => each.id === id)];

  const others = providers.filter((each) => !serverPreset(each.id));
  const group = (name: string, members: readonly { id: string; name: string }[]) => ({
    group: name,
    items: members.map((each) => ({ value: each.id, label: each.name })),
  });

  return (
    <>
      <p className="hint">
        {inUse
          ? `The partner is using ${inUse}.`
          : "The partner needs a model: one that runs on your own computer, or a provider’s."}{" "}
        Nothing is contacted until you press a button.
      </p>
      <Select
        label="Provider"
        placeholder="Choose, or type to search"
        nothingFoundMessage="No provider has that name. Choose “Another server” to give its address."
        maxDropdownHeight={320}
        value={id ?? null}
        onChange={(value) => setChosen(value ?? undefined)}
        data={[
          group(
            "Ready to use",
            others.filter(({ credential }) => credential !== "none"),
          ),
          group("A server of your own", SERVER_PRESETS),
          group(
            "With a key",
            others.filter(({ credential }) => credential === "none"),
          ),
        ]}
      />
      {preset && <ServerForm key={id} preset={preset} saved={provider} modelInUse={modelInUse} />}
      {!preset && provider && <ProviderForm key={id} provider={provider} modelInUse={modelInUse} />}
    </>
  );
}
