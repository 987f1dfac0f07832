import { Button } from "@mantine/core";
import { usePartner } from "../context.ts";

export function SetUpModelButton() {
  const { layout } = usePartner();
  return (
    <Button
      size="xs"
      variant="light"
      style={{ gridColumn: "1 / -1" }}
      onClick={() => layout.settingsSection.set("Models")}
    >
      Set up a model
    </Button>
  );
}
