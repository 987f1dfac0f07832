import { memo } from "react";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import type { Heading } from "../../../domain/manuscript/document/digest.ts";
import { useObserved } from "../controls/use-observed.ts";
import { RowList } from "../library/row-list.tsx";
import { Section } from "../library/section.tsx";

const INDENT_PX = 10;

export function Outline({ open }: { open: OpenDocument }) {
  const headings = useObserved(open.outline);
  return (
    <Section title="Outline" grows>
      {headings.length === 0 && <p className="hint">Start a line with # and a space to make a heading.</p>}
      <RowList>
        {headings.map((heading, index) => (
          <HeadingRow key={heading.blockId} open={open} heading={heading} isFirst={index === 0} />
        ))}
      </RowList>
    </Section>
  );
}

interface HeadingRowProps {
  open: OpenDocument;
  heading: Heading;
  isFirst: boolean;
}

const HeadingRow = memo(function HeadingRow({
  open,
  heading: { blockId, level, text },
  isFirst,
}: HeadingRowProps) {
  return (
    <li>
      <button
        className="library-row library-heading"
        title={text}
        tabIndex={isFirst ? 0 : -1}
        onClick={() => open.draft?.goToBlock(blockId)}
      >
        <span dir="auto" style={{ paddingInlineStart: (level - 1) * INDENT_PX }}>
          {text}
        </span>
      </button>
    </li>
  );
});
