import { MantineProvider } from "@mantine/core";
import type { Context, ReactNode } from "react";
import { createRoot } from "react-dom/client";
import type { WindowFeatures } from "../../application/window/features.ts";
import { Contained } from "./controls/contained.tsx";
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

const provide =
  <T,>(Provider: Context<T>, value: T) =>
  (children: ReactNode) => <Provider value={value}>{children}</Provider>;

export function showWindow(features: WindowFeatures): void {
  actOnce();
  guardLeaving(features.activeDocument);
  tellOfCuts(features.alerts);
  const contexts = [
    provide(FeaturesContext, features),
    provide(ControlsContext, features),
    provide(DataContext, features.data),
    provide(LibraryContext, features.library),
    provide(ManuscriptContext, features.manuscript),
    provide(EvidenceContext, features.evidence),
    provide(PartnerContext, features.partner),
    provide(SuggestionContext, features.suggestion),
  ];
  const frame = (
    <MantineProvider theme={theme} defaultColorScheme="auto">
      <Contained name="Scribe">
        <RecoveryGate>
          <Frame />
        </RecoveryGate>
        <SupersededNotice />
      </Contained>
    </MantineProvider>
  );
  // An error that a panel contains is still a fault, and is reported as one.
  const root = createRoot(document.getElementById("root")!, { onCaughtError: (error) => reportError(error) });
  root.render(contexts.reduce((inner, wrap) => wrap(inner), frame));
}
