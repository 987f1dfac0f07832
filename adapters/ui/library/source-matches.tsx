import { useDebouncedValue } from "@mantine/hooks";
import { useEffect, useState } from "react";
import { describePlace, type FoundPassage } from "../../../domain/evidence/evidence.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useLibrary } from "./context.ts";

const SEARCH_DELAY_MS = 120;

/** Rows for the passages that answer a search of the sources. */
export function SourceMatches({ query }: { query: string }) {
  const { host, projectId, sourceReader, feed } = useLibrary();
  const sources = useObserved(feed.sources);
  // Not the sources themselves, which change whenever a bookmark does.
  const texts = sources.map(({ id, bytes }) => `${id} ${bytes}`).join();
  const [settled] = useDebouncedValue(query, SEARCH_DELAY_MS);
  const [passages, setPassages] = useState<FoundPassage[]>();

  useEffect(() => {
    let isWanted = true;
    const search = { projectId: projectId(), query: settled, within: "sources", limit: 20 } as const;
    void host.ask("evidence.search", search).then((found) => isWanted && setPassages(found?.passages ?? []));
    return () => void (isWanted = false);
  }, [host, projectId, settled, texts]);

  if (passages?.length === 0) return <li className="hint library-nothing">No passage has those words.</li>;
  return passages?.map((passage, index) => (
    <li key={index}>
      <button className="library-row library-passage" onClick={() => void sourceReader.open(passage)}>
        <q className="clamped" dir="auto">
          {passage.quote}
        </q>
        <span dir="auto">
          {describePlace(
            passage,
            sources.find(({ id }) => id === passage.sourceId),
          ).replace(", p. ", ", p.\u00A0")}
        </span>
      </button>
    </li>
  ));
}
