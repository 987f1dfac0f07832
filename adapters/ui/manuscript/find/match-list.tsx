import { MAX_LISTED_MATCHES } from "../../../../application/window/manuscript/finder.ts";
import { counted } from "../../../../domain/counted.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { useManuscript } from "../context.ts";

export function MatchList() {
  const { finder, feed } = useManuscript();
  const matches = useObserved(finder.listed);
  const titles = new Map(useObserved(feed.documents).map(({ id, title }) => [id, title]));
  return (
    <>
      <p className="hint">
        {matches.length === MAX_LISTED_MATCHES
          ? `The first ${MAX_LISTED_MATCHES} matches in the project. Replace all changes every one.`
          : `${counted(matches.length, "match", "matches")} in the project`}
      </p>
      <ul className="match-list bare-list" aria-label="Matches">
        {matches.map((match, index) => (
          <li key={index}>
            <button className="library-row" onClick={() => void finder.goTo(match)}>
              <span dir="auto">
                {match.before}
                <mark className="found">{match.text}</mark>
                {match.after}
              </span>
              <cite dir="auto">{titles.get(match.documentId)}</cite>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
