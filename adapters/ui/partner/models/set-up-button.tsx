import { Button } from "@mantine/core";
import { useFeatures } from "../../services.ts";

export function SetUpModelButton() {
  const { settingsSection } = useFeatures();
  return (
    <Button
      size="xs"
      variant="light"
      style={{ gridColumn: "1 / -1" }}
      onClick={() => settingsSection.set("Models")}
    >
      Set up a model
    </Button>
  );
}
