import "./find.css";
import { SegmentedControl, TextInput } from "@mantine/core";
import { IconAbc, IconChevronDown, IconChevronUp, IconLetterCase, IconX } from "@tabler/icons-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { MAX_LISTED_MATCHES, type FindScope } from "../../../../application/window/manuscript/finder.ts";
import { describeReplaced } from "../../../../application/window/manuscript/replacer.ts";
import { counted, figure } from "../../../../domain/counted.ts";
import { MAX_FIND_CHARACTERS } from "../../../../domain/manuscript/find/query.ts";
import { PlainButton, TextAction } from "../../controls/actions.tsx";
import { isEnter, onEnter } from "../../controls/enter-key.ts";
import { IconButton } from "../../controls/icon-button.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useManuscript } from "../context.ts";

const SCOPES = [
  { value: "document", label: "Document" },
  { value: "project", label: "Project" },
];

export function FindBar() {
  const scope = useObserved(useManuscript().finder.scope);
  return scope && <OpenFindBar scope={scope} />;
}

function OpenFindBar({ scope }: { scope: FindScope }) {
  const { finder } = useManuscript();
  const { text, matchCase, wholeWord } = useObserved(finder.query);
  const { total, current } = useObserved(finder.tally);
  const hasMatches = useObserved(finder.listed).length + total > 0;
  const [replacement, setReplacement] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  useEffect(
    () => finder.summoned.subscribe(() => requestAnimationFrame(() => field.current?.select())),
    [finder],
  );

  const tally =
    current === undefined ? counted(total, "match", "matches") : `${current + 1} of ${figure(total)}`;

  return (
    <search className="find-bar stack" aria-label="Find and replace">
      <div className="find-row">
        <TextInput
          ref={field}
          size="xs"
          dir="auto"
          aria-label="Find"
          placeholder="Find"
          data-repeats
          maxLength={MAX_FIND_CHARACTERS}
          value={text}
          onChange={(event) => finder.ask({ text: event.target.value })}
          onKeyDown={(event) => isEnter(event) && finder.step(event.shiftKey ? "previous" : "next")}
        />
        <IconButton
          label="Match case"
          icon={IconLetterCase}
          isPressed={matchCase}
          onClick={() => finder.ask({ matchCase: !matchCase })}
        />
        <IconButton
          label="Whole words"
          icon={IconAbc}
          isPressed={wholeWord}
          onClick={() => finder.ask({ wholeWord: !wholeWord })}
        />
        <output className="hint">{text && (scope === "project" ? `${tally} here` : tally)}</output>
        <IconButton
          label="Previous match"
          icon={IconChevronUp}
          repeats
          onClick={() => finder.step("previous")}
        />
        <IconButton label="Next match" icon={IconChevronDown} repeats onClick={() => finder.step("next")} />
        <IconButton label="Close find" icon={IconX} onClick={() => finder.close()} />
      </div>
      <div className="find-row">
        <TextInput
          size="xs"
          dir="auto"
          aria-label="Replace with"
          placeholder="Replace with"
          maxLength={MAX_FIND_CHARACTERS}
          value={replacement}
          onChange={(event) => setReplacement(event.target.value)}
          onKeyDown={onEnter(() => finder.replaceCurrent(replacement))}
        />
        <PlainButton disabled={total === 0} onClick={() => finder.replaceCurrent(replacement)}>
          Replace
        </PlainButton>
        <PlainButton disabled={!hasMatches} onClick={() => void finder.replaceAll(replacement)}>
          Replace all
        </PlainButton>
        <SegmentedControl
          size="xs"
          ml="auto"
          aria-label="Where to look"
          data={SCOPES}
          value={scope}
          onChange={(next) => finder.open(next as FindScope)}
        />
      </div>
      <ReplacedNote />
      {scope === "project" && text && <MatchList />}
    </search>
  );
}

function ReplacedNote() {
  const { finder } = useManuscript();
  const replaced = useObserved(finder.replacer.last);
  if (!replaced) return null;
  return (
    <p className="hint" role="status">
      {describeReplaced(replaced)} <TextAction onClick={() => void finder.replacer.undo()}>Undo</TextAction>
    </p>
  );
}

function MatchList() {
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
