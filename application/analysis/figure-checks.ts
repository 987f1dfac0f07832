import { changedFigures, isCheckable } from "../../domain/evidence/checks/changed-figure.ts";
import type { Checked, Fix } from "../../domain/evidence/checks/finding.ts";
import type { Prose } from "../../domain/evidence/checks/prose.ts";
import { statementsOf } from "../../domain/evidence/checks/statement.ts";
import type { Lookup } from "./lookup.ts";

const PLACES = 3;

/** The figures in a footnote are mostly years and pages of other works, so they are left alone. */
export function checkFigures({ text }: Prose, lookup: Lookup): Checked {
  const fixes = statementsOf(text).flatMap((statement): Fix[] => {
    if (!isCheckable(statement)) return [];
    const places = lookup
      .find(statement.text)
      .slice(0, PLACES)
      .map(({ candidate }) => candidate);
    const texts = places.map((place) => place.text);
    return changedFigures(statement, texts).map(({ sourceIndex, source, ...correction }) => ({
      ...correction,
      kind: "edit",
      evidence: [lookup.evidence([places[sourceIndex]!], source)],
    }));
  });
  return { fixes, observations: [] };
}
