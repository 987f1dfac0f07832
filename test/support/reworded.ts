import { counterpartsOf, weighing } from "../../domain/evidence/checks/counterparts.ts";
import { statementsOf } from "../../domain/evidence/checks/statement.ts";

/** A sentence of a draft beside one passage, in a project so small that every word in it is rare. */
export function beside(source, draft) {
  const [statement] = statementsOf(draft);
  const weigh = weighing(new Map());
  const context = { neighbours: [], sourceIds: new Set() };
  return {
    statement,
    weigh,
    counterparts: counterpartsOf(statement, [{ ownerId: "source", text: source }], weigh, context),
  };
}
