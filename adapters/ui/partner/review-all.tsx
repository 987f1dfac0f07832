import { Button, Group, Popover, Text } from "@mantine/core";
import { useEffect, useState } from "react";
import type { ReviewEstimate } from "../../../application/contracts/partner.ts";
import { counted, figure } from "../../../domain/counted.ts";
import { describeSpend } from "../../../domain/partner/budget.ts";
import { PlainButton } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { usePartner } from "./context.ts";

/** Nothing is sent until the writer has seen what it may cost. */
const describeWork = ({ words, facts }: ReviewEstimate): string =>
  words > 0
    ? `The partner will read the ${figure(words)} words that it has not yet seen`
    : `The partner has read everything, and will compare ${counted(facts, "fact")} with the rest of the draft`;

export function ReviewAllButton({ disabled }: { disabled: boolean }) {
  const { host, wantsReview, feed } = usePartner();
  const [estimate, setEstimate] = useState<ReviewEstimate>();
  const isWanted = useObserved(wantsReview);
  const close = () => setEstimate(undefined);
  // An estimate is for the project that it was made in.
  useEffect(() => feed.projectId.subscribe(() => setEstimate(undefined)), [feed]);

  useEffect(() => {
    if (!isWanted) return;
    void host.ask("review.estimate", null).then((given) => {
      setEstimate(given);
      wantsReview.set(false);
    });
  }, [isWanted, host, wantsReview]);

  function confirm({ budget }: ReviewEstimate) {
    close();
    void host.ask("partner.start", { type: "all", budget });
  }

  return (
    <Popover
      opened={estimate !== undefined}
      onDismiss={close}
      width={290}
      position="bottom-end"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <Button
          size="xs"
          px={8}
          variant="subtle"
          color="gray"
          c="dimmed"
          disabled={disabled}
          aria-busy={isWanted}
          onClick={estimate ? close : () => wantsReview.set(true)}
        >
          Review all
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        {estimate && estimate.words + estimate.facts === 0 && (
          <Text size="sm">The partner has read everything in this project.</Text>
        )}
        {estimate && estimate.words + estimate.facts > 0 && (
          <>
            <Text size="sm">
              {describeWork(estimate)}, for <b>at most {describeSpend(estimate.budget)}</b>.
            </Text>
            <Text size="xs" c="dimmed" mt={6}>
              That is a ceiling, and this review’s own budget, apart from the daily one. You can stop at any
              time and go on later.
            </Text>
            <Group gap={6} mt="sm" justify="end">
              <PlainButton onClick={close}>Cancel</PlainButton>
              <Button size="xs" data-autofocus onClick={() => confirm(estimate)}>
                Start the review
              </Button>
            </Group>
          </>
        )}
      </Popover.Dropdown>
    </Popover>
  );
}
