import { Anchor, Progress } from "@mantine/core";
import { figure } from "../../../domain/counted.ts";
import type { ReviewProgress as Words } from "../../../domain/library/project.ts";
import { useObserved } from "../controls/use-observed.ts";
import { usePartner } from "./context.ts";

/** A review that was stopped stays in sight, in this launch and the next, until it is finished or put aside. */
export function ReviewProgress({ running }: { running: Words | undefined }) {
  const { feed, host, wantsReview } = usePartner();
  const project = useObserved(feed.project);
  const progress = running ?? project?.details.unfinishedReview;
  if (!project || !progress) return null;
  const { readWords, totalWords } = progress;
  const putAside = () =>
    void host.ask("project.setDetails", { projectId: project.id, changes: { unfinishedReview: null } });

  return (
    <div className="review-progress">
      <Progress
        size={4}
        color={running ? undefined : "gray"}
        value={readWords < totalWords ? Math.round((100 * readWords) / totalWords) : 100}
        aria-label="Review all"
      />
      <p className="hint">
        {totalWords > 0 ? `${figure(readWords)} of ${figure(totalWords)} words reviewed` : "Comparing facts"}
        {!running && (
          <>
            {". "}
            <Anchor component="button" inherit onClick={() => wantsReview.set(true)}>
              Go on
            </Anchor>
            {" · "}
            <Anchor component="button" inherit onClick={putAside}>
              Put aside
            </Anchor>
          </>
        )}
      </p>
    </div>
  );
}
