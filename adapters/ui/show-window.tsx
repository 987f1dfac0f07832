import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/literata/wght.css";
import "@fontsource-variable/literata/wght-italic.css";
import "@mantine/core/styles.css";
import "./theme.css";
import { MantineProvider } from "@mantine/core";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import type { WindowFeatures } from "../../application/window/features.ts";
import { ControlsContext } from "./controls/context.ts";
import { DataContext } from "./data/context.ts";
import { RecoveryGate } from "./data/recovery-gate.tsx";
import { EvidenceContext } from "./evidence/context.ts";
import { actOnce } from "./frame/act-once.ts";
import { FeaturesContext } from "./frame/context.ts";
import { Frame } from "./frame/frame.tsx";
import { guardLeaving } from "./frame/guard-leaving.ts";
import { SupersededNotice } from "./frame/superseded-notice.tsx";
import { tellOfCuts } from "./frame/tell-of-cuts.ts";
import { LibraryContext } from "./library/context.ts";
import { ManuscriptContext } from "./manuscript/context.ts";
import { PartnerContext } from "./partner/context.ts";
import { SuggestionContext } from "./suggestion/context.ts";
import { theme } from "./theme.ts";

function Contexts({ features, children }: { features: WindowFeatures; children: ReactNode }) {
  return (
    <FeaturesContext value={features}>
      <ControlsContext value={features}>
        <DataContext value={features.data}>
          <LibraryContext value={features.library}>
            <ManuscriptContext value={features.manuscript}>
              <EvidenceContext value={features.evidence}>
                <PartnerContext value={features.partner}>
                  <SuggestionContext value={features.suggestion}>{children}</SuggestionContext>
                </PartnerContext>
              </EvidenceContext>
            </ManuscriptContext>
          </LibraryContext>
        </DataContext>
      </ControlsContext>
    </FeaturesContext>
  );
}

export function showWindow(features: WindowFeatures): void {
  actOnce();
  guardLeaving(features.activeDocument);
  tellOfCuts(features.alerts);
  createRoot(document.getElementById("root")!).render(
    <MantineProvider theme={theme} defaultColorScheme="auto">
      <Contexts features={features}>
        <RecoveryGate>
          <Frame />
        </RecoveryGate>
        <SupersededNotice />
      </Contexts>
    </MantineProvider>,
  );
}
