import { Popover, Switch } from "@mantine/core";
import { useEffect, useState } from "react";
import { figure } from "../../../../domain/counted.ts";
import { TOTAL_COLUMNS, type Tally } from "../../../../domain/evidence/provenance.ts";
import { Action } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useEvidence } from "../context.ts";

export function WordsQuoted() {
  return (
    <Popover position="bottom-end" width={460} trapFocus returnFocus>
      <Popover.Target>
        <Action>Words quoted</Action>
      </Popover.Target>
      <Popover.Dropdown className="words-quoted stack">
        <Totals />
      </Popover.Dropdown>
    </Popover>
  );
}

/** The project is added up only while this shows it. */
function Totals() {
  const { evidence, feed } = useEvidence();
  const { provenance } = evidence;
  const here = useObserved(provenance.tally);
  const [isWholeProject, setIsWholeProject] = useState(false);
  const [everywhere, setEverywhere] = useState<Tally>();
  useEffect(() => {
    if (isWholeProject && here) void provenance.projectTally().then(setEverywhere);
  }, [provenance, isWholeProject, here]);
  const totals = (isWholeProject ? everywhere : here)?.totals;

  return (
    <>
      {useObserved(feed.documents).length > 1 && (
        <Switch
          size="xs"
          label="In all documents"
          checked={isWholeProject}
          onChange={({ currentTarget }) => setIsWholeProject(currentTarget.checked)}
        />
      )}
      {totals?.length ? (
        <table>
          <thead>
            <tr>
              <th scope="col">Source</th>
              {TOTAL_COLUMNS.map(({ heading }) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {totals.map((total) => (
              <tr key={total.sourceId}>
                <th scope="row" dir="auto">
                  {total.title}
                </th>
                {TOTAL_COLUMNS.map(({ field }) => (
                  <td key={field}>{figure(total[field])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="hint">{totals ? "Nothing is quoted from your sources yet." : "Counting…"}</p>
      )}
    </>
  );
}
