import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/literata/wght.css";
import "@fontsource-variable/literata/wght-italic.css";
import "@mantine/core/styles.css";
import "./theme.css";
import { MantineProvider } from "@mantine/core";
import { createRoot } from "react-dom/client";
import { RecoveryGate } from "./data/recovery-gate.tsx";
import { actOnce } from "./frame/act-once.ts";
import { Frame } from "./frame/frame.tsx";
import { guardLeaving } from "./frame/guard-leaving.ts";
import { SupersededNotice } from "./frame/superseded-notice.tsx";
import { tellOfCuts } from "./frame/tell-of-cuts.ts";
import { ServicesContext, type Services } from "./services.ts";
import { theme } from "./theme.ts";

export function showWindow(services: Services): void {
  actOnce();
  guardLeaving(services.features.activeDocument);
  tellOfCuts(services.features.alerts);
  createRoot(document.getElementById("root")!).render(
    <MantineProvider theme={theme} defaultColorScheme="auto">
      <ServicesContext value={services}>
        <RecoveryGate>
          <Frame />
        </RecoveryGate>
        <SupersededNotice />
      </ServicesContext>
    </MantineProvider>,
  );
}
