import { NumberInput, Stack } from "@mantine/core";
import { useState } from "react";
import { describeSpend } from "../../../domain/partner/budget.ts";
import { Limits } from "../../../domain/partner/limits.ts";
import { useObserved } from "../controls/use-observed.ts";
import { usePartner } from "./context.ts";

interface LimitFieldProps {
  name: keyof Limits;
  label: string;
  description: string;
  decimals?: number;
}

/** Takes effect on Enter or on leaving the field, so that a half-typed figure never becomes the limit. */
function LimitField({ name, label, description, decimals = 0 }: LimitFieldProps) {
  const { preferences } = usePartner();
  const [value, setValue] = useState<string | number>(preferences.current.get()[name]);
  const schema = Limits.shape[name];
  const chosen = schema.safeParse(Number(value));
  const range = [schema.minValue, schema.maxValue].map((bound) => bound?.toLocaleString("en"));
  const commit = () => chosen.success && void preferences.update({ [name]: chosen.data });

  return (
    <NumberInput
      label={label}
      description={description}
      error={!chosen.success && `Choose a number from ${range.join(" to ")}.`}
      styles={{ wrapper: { maxWidth: 160 } }}
      thousandSeparator=","
      decimalScale={decimals}
      allowNegative={false}
      hideControls
      value={value}
      onChange={setValue}
      onBlur={commit}
      onKeyDown={({ key }) => ["Enter", "Escape"].includes(key) && commit()}
    />
  );
}

export function LimitSettings() {
  const spent = useObserved(usePartner().feed.partner)?.spentToday?.daily;
  return (
    <Stack gap="md">
      <LimitField
        name="dailyTokens"
        label="Tokens a day"
        description={`In all projects together. Review all has a budget of its own, and is not counted here. ${spent ? `Spent today: ${describeSpend(spent)}.` : ""}`}
      />
      <LimitField
        name="dailyUsd"
        decimals={2}
        label="US dollars a day"
        description="Applies where the model’s price is known."
      />
      <LimitField
        name="typingPauseSeconds"
        decimals={1}
        label="Seconds of quiet"
        description="How long you must stop typing before the partner reads what you wrote."
      />
      <LimitField
        name="openSuggestions"
        label="Open suggestions"
        description="Whatever the partner finds beyond this many waits until there is room."
      />
      <LimitField
        name="turnsPerCycle"
        label="Turns in a cycle"
        description="The most requests that one reading or one answer may take."
      />
    </Stack>
  );
}
