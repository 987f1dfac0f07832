import { IconMinus, IconPlus } from "@tabler/icons-react";
import { useState, useSyncExternalStore } from "react";
import type { OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import { figure } from "../../../../domain/counted.ts";
import { correctedNumbering, printedPage } from "../../../../domain/library/source/page-numbering.ts";
import type { Source } from "../../../../domain/library/source/source.ts";
import { Action, QuietAction, TextAction } from "../../controls/actions.tsx";
import { onEnter, onSubmit } from "../../controls/enter-key.ts";
import { IconButton } from "../../controls/icon-button.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";
import { focusSheets } from "./focus-sheets.ts";

interface PageBarProps {
  open: OpenSource;
  source: Source;
}

const unnumbered = ({ details }: Source) => (details.kind === "pdf" ? "PDF page" : "Picture");

/** Under a source that has pages: which one this is, and how large it shows. */
export function PageBar({ open, source }: PageBarProps) {
  const page = useSyncExternalStore(open.position.subscribe, () => open.position.get().page ?? 1);
  const showsText = useObserved(open.showsText);
  const [isNumbering, setIsNumbering] = useState(false);
  const printed = printedPage(source, page);
  const { pageCount = 1, pageNumbering, ownPageNumbering } = source.details;
  const isUnknown = !(ownPageNumbering ?? pageNumbering)?.length;

  function finishNumbering() {
    setIsNumbering(false);
    focusSheets();
  }

  if (isNumbering) return <NumberingForm source={source} page={page} finish={finishNumbering} />;
  return (
    <footer className="reader-row reader-bar">
      <PageField
        label={printed ? "Page" : unnumbered(source)}
        value={printed ?? String(page)}
        goTo={(typed) => open.goToPage(source, typed)}
      />
      <span>
        <span>
          {printed && printed !== String(page)
            ? `(${figure(page)} of ${figure(pageCount)})`
            : `of ${figure(pageCount)}`}{" "}
          ·{isUnknown && " Printed numbers unknown."}
        </span>
        <TextAction onClick={() => setIsNumbering(true)}>{isUnknown ? "Set…" : "Renumber…"}</TextAction>
      </span>
      {!showsText && <Zoom open={open} />}
    </footer>
  );
}

function PageField({
  label,
  value,
  goTo,
}: {
  label: string;
  value: string;
  goTo: (typed: string) => boolean;
}) {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      {label}{" "}
      <input
        className="reader-number"
        aria-label={`Go to ${label.replace(/^P(?=[a-z])/, "p")}`}
        value={typed ?? value}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={() => setTyped(undefined)}
        onKeyDown={onEnter(() => goTo(typed ?? value) && focusSheets())}
      />
    </label>
  );
}

function NumberingForm({ source, page, finish }: { source: Source; page: number; finish: () => void }) {
  const { host } = useLibrary();
  const [typed, setTyped] = useState(printedPage(source, page) ?? "");

  async function keep(ownPageNumbering: Source["details"]["ownPageNumbering"] | null) {
    await host.ask("source.setDetails", { sourceId: source.id, changes: { ownPageNumbering } });
    finish();
  }

  return (
    <form
      className="reader-row reader-bar"
      onSubmit={onSubmit(() => typed.trim() && keep(correctedNumbering(source, page, typed)))}
    >
      <label>
        {unnumbered(source)} {figure(page)} is printed as{" "}
        <input
          className="reader-number"
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the writer has just asked for it
          autoFocus
          value={typed}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={({ key }) => key === "Escape" && finish()}
        />
      </label>
      <Action type="submit" ml="auto" disabled={!typed.trim()}>
        Set
      </Action>
      {source.details.ownPageNumbering && <QuietAction onClick={() => void keep(null)}>Reset</QuietAction>}
      <QuietAction onClick={finish}>Cancel</QuietAction>
    </form>
  );
}

function Zoom({ open }: { open: OpenSource }) {
  const zoom = useObserved(open.zoom);
  return (
    <div className="reader-zoom">
      <IconButton label="Zoom out" icon={IconMinus} repeats onClick={() => open.zoomBy(-1)} />
      <button title="Fit to width" onClick={() => open.zoom.set(undefined)}>
        {zoom ? `${Math.round(zoom * 100)}%` : "Fit"}
      </button>
      <IconButton label="Zoom in" icon={IconPlus} repeats onClick={() => open.zoomBy(1)} />
    </div>
  );
}
