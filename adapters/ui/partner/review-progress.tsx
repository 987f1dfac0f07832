import { Progress } from "@mantine/core";
import type { PartnerState } from "../../../application/contracts/partner.ts";
import { figure } from "../../../domain/counted.ts";

export function ReviewProgress({ readWords, totalWords }: NonNullable<PartnerState["review"]>) {
  return (
    <div className="review-progress">
      <Progress size={4} value={Math.round((100 * readWords) / totalWords)} aria-label="Review all" />
      <p className="hint">
        {figure(readWords)} of {figure(totalWords)} words reviewed
      </p>
    </div>
  );
}
