import { Input, SegmentedControl, Slider, Stack } from "@mantine/core";
import { TEXT_SIZE_PX, type Preferences } from "../../../domain/data/preferences.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useData } from "./context.ts";

const THEMES: { value: Preferences["theme"]; label: string }[] = [
  { value: "auto", label: "System" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

export function AppearanceSettings() {
  const { preferences } = useData();
  const { theme, textSizePx } = useObserved(preferences.current);
  return (
    <Stack gap="lg">
      <Input.Wrapper label="Theme" labelElement="div">
        <SegmentedControl
          display="flex"
          w={280}
          mt={6}
          aria-label="Theme"
          data={THEMES}
          value={theme}
          onChange={(chosen) => void preferences.update({ theme: chosen })}
        />
      </Input.Wrapper>
      <Input.Wrapper label={`Text size: ${textSizePx} px`} labelElement="div">
        <Slider
          {...TEXT_SIZE_PX}
          w={280}
          mt={8}
          label={null}
          thumbLabel="Text size"
          value={textSizePx}
          onChange={(size) => void preferences.update({ textSizePx: size })}
        />
        <p style={{ font: "var(--text-size) / 1.65 var(--serif)" }}>This is how your draft will read.</p>
      </Input.Wrapper>
    </Stack>
  );
}
