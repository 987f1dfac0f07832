import "./evidence.css";
import { SegmentedControl } from "@mantine/core";
import { useObserved } from "../controls/use-observed.ts";
import { ClaimList } from "./claim-list.tsx";
import { useEvidence } from "./context.ts";
import { CoverageView } from "./coverage-view.tsx";
import { FactList } from "./fact-list.tsx";
import { HighlightList } from "./highlights/highlight-list.tsx";
import { PassageList } from "./passage-list.tsx";

const VIEWS = [
  { value: "passages", label: "Passages" },
  { value: "highlights", label: "Highlights" },
  { value: "claims", label: "Claims" },
  { value: "facts", label: "Facts" },
  { value: "coverage", label: "Coverage" },
] as const;

export function EvidenceTab() {
  const { evidence } = useEvidence();
  const view = useObserved(evidence.view);
  return (
    <div className="evidence stack">
      <SegmentedControl
        aria-label="Evidence view"
        size="xs"
        fullWidth
        data={[...VIEWS]}
        value={view}
        onChange={(chosen) => evidence.view.set(chosen)}
      />
      {view === "passages" && <PassageList />}
      {view === "highlights" && <HighlightList />}
      {view === "claims" && <ClaimList />}
      {view === "facts" && <FactList />}
      {view === "coverage" && <CoverageView />}
    </div>
  );
}
