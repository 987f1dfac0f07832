import "./history.css";
import { Button, SegmentedControl, TextInput } from "@mantine/core";
import type { HistoryState, HistoryView } from "../../../../application/window/manuscript/history.ts";
import {
  MAX_VERSION_NAME_CHARACTERS,
  type KeptRevision,
} from "../../../../domain/manuscript/history/revision.ts";
import { Dialog } from "../../controls/dialog.tsx";
import { isEnter } from "../../controls/enter-key.ts";
import { useManuscript } from "../context.ts";
import { Comparison } from "./comparison.tsx";
import { Timeline } from "./timeline.tsx";

const VIEWS: { value: HistoryView; label: string }[] = [
  { value: "changes", label: "What changed" },
  { value: "since", label: "Since then" },
  { value: "text", label: "Full text" },
];

export default function HistoryDialog({ state }: { state: HistoryState }) {
  const { history } = useManuscript();
  const { chosen, timeline, view } = state;
  return (
    <Dialog title="History" size={1040} onClose={() => history.close()}>
      <div className="history">
        <Timeline timeline={timeline} chosen={chosen} />
        <div className="history-bar">
          <SegmentedControl
            size="xs"
            aria-label="What to show"
            data={VIEWS}
            value={view}
            onChange={(value) => void history.choose({ view: value })}
          />
          <VersionName key={chosen.revision} version={chosen} />
          <Button
            size="xs"
            disabled={chosen.revision === timeline[0]?.revision}
            onClick={() => void history.restore(chosen)}
          >
            Restore this version
          </Button>
        </div>
        <Comparison key={`${chosen.revision} ${view}`} state={state} />
      </div>
    </Dialog>
  );
}

function VersionName({ version }: { version: KeptRevision }) {
  const { history } = useManuscript();
  const commit = (name: string) => name !== (version.name ?? "") && void history.name(version, name);
  return (
    <TextInput
      size="xs"
      flex={1}
      aria-label="Name this version"
      placeholder="Name this version to keep it for good"
      maxLength={MAX_VERSION_NAME_CHARACTERS}
      defaultValue={version.name ?? ""}
      onBlur={({ currentTarget }) => commit(currentTarget.value)}
      onKeyDown={(event) => isEnter(event) && commit(event.currentTarget.value)}
    />
  );
}
