import { Radio, Stack } from "@mantine/core";
import { useObserved } from "../controls/use-observed.ts";
import { useData } from "./context.ts";

export function AccessibilitySettings() {
  const { preferences } = useData();
  const { screenReaderMode, screenReaderDetected } = useObserved(preferences.current);
  return (
    <Radio.Group
      label="Screen reader mode"
      description="To stay fast, a long document draws only the text in view, and a screen reader can read only what is drawn. This mode draws all of it, which slows typing in a book."
      value={screenReaderMode}
      onChange={(mode) => void preferences.update({ screenReaderMode: mode })}
    >
      <Stack gap="xs" mt="sm">
        <Radio
          value="automatic"
          label="Automatic"
          description={
            screenReaderDetected
              ? "On, because the system reports assistive technology."
              : "On when the system reports a screen reader. A browser tab cannot tell."
          }
        />
        <Radio value="on" label="On" />
        <Radio value="off" label="Off" />
      </Stack>
    </Radio.Group>
  );
}
