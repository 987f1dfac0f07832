import type { Node } from "prosemirror-model";
import { Plugin } from "prosemirror-state";
import { Step, StepResult } from "prosemirror-transform";
import type { Decision } from "../../../domain/suggestion/suggestion.ts";

/** Changes no text. It rides in the undo history beside an accept, so that undo and redo repeat the decision. */
export class DecisionStep extends Step {
  constructor(
    readonly decision: Decision,
    private readonly opposite: Decision,
  ) {
    super();
  }

  apply(doc: Node): StepResult {
    return StepResult.ok(doc);
  }

  invert(): Step {
    return new DecisionStep(this.opposite, this.decision);
  }

  map(): Step {
    return this;
  }

  toJSON() {
    return { stepType: "decision", decision: this.decision };
  }
}

export const decisionPlugin = (report: (decision: Decision) => void) =>
  new Plugin({
    appendTransaction(transactions) {
      for (const step of transactions.flatMap(({ steps }) => steps)) {
        if (step instanceof DecisionStep) report(step.decision);
      }
      return null;
    },
  });
