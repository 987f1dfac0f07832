import { Progress, UnstyledButton } from "@mantine/core";
import { useCallback, useSyncExternalStore } from "react";
import { figure } from "../../../../domain/counted.ts";
import {
  Brief,
  BRIEF_LABELS,
  fieldText,
  type Goal,
  type Outline,
} from "../../../../domain/partner/workflow/goal.ts";
import { progressOf } from "../../../../domain/partner/workflow/progress.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";

const total = (sections: ({ words: number } | undefined)[]) =>
  sections.reduce((sum, each) => sum + (each?.words ?? 0), 0);

export const titleOf = ({ kind }: Goal, isProposal: boolean): string =>
  `${isProposal ? "Proposed" : "Your"} ${kind}`;

export const GoalView = ({ goal, showsProgress }: { goal: Goal; showsProgress: boolean }) =>
  goal.kind === "brief" ? (
    <BriefView brief={goal.brief} />
  ) : (
    <OutlineView outline={goal.outline} showsProgress={showsProgress} />
  );

function BriefView({ brief }: { brief: Brief }) {
  const filled = Brief.keyof().options.filter((name) => fieldText(brief[name]));
  return (
    <dl className="brief">
      {filled.map((name) => (
        <div key={name}>
          <dt className="hint">{BRIEF_LABELS[name]}</dt>
          <dd dir="auto">{[brief[name]].flat().filter(Boolean).join("\n")}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The open document's sections, read again after each save. */
function useWrittenSections() {
  const open = useObserved(usePartner().activeDocument.current);
  const subscribe = useCallback(
    (listener: () => void) => open?.autosave.committed.subscribe(listener) ?? (() => {}),
    [open],
  );
  return { open, written: useSyncExternalStore(subscribe, () => open?.sections()) ?? [] };
}

function OutlineView({ outline, showsProgress }: { outline: Outline; showsProgress: boolean }) {
  const { open, written } = useWrittenSections();
  const progress = showsProgress ? progressOf(outline, written) : [];
  const tally = (done: number, budget: number) =>
    showsProgress ? `${figure(done)} / ${figure(budget)}` : figure(budget);

  return (
    <>
      <ol className="planned-sections bare-list">
        {outline.map(({ title, job, keyPoints, sources, words }, index) => {
          const onPage = progress[index];
          return (
            <li key={index} dir="auto">
              <header>
                {onPage ? (
                  <UnstyledButton
                    fz="inherit"
                    fw={600}
                    onClick={() => open?.draft?.goToBlock(onPage.blockId)}
                  >
                    {title}
                  </UnstyledButton>
                ) : (
                  <b>{title}</b>
                )}
                <span className="hint">{tally(onPage?.words ?? 0, words)}</span>
              </header>
              {showsProgress && words > 0 && (
                <Progress
                  size={3}
                  value={Math.min(100, Math.round((100 * (onPage?.words ?? 0)) / words))}
                  aria-label={`${title}: share written`}
                />
              )}
              <p>{job}</p>
              <ul>
                {keyPoints.filter(Boolean).map((point, at) => (
                  <li key={at}>{point}</li>
                ))}
              </ul>
              {fieldText(sources) && <p className="hint">Sources: {fieldText(sources)}</p>}
            </li>
          );
        })}
      </ol>
      <p className="hint">{tally(total(progress), total(outline))} words in all</p>
    </>
  );
}
