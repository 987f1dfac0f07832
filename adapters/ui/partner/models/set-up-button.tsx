import { Button } from "@mantine/core";
import { useWorkspace } from "../../services.ts";

export function SetUpModelButton() {
  const { settingsSection } = useWorkspace();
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
