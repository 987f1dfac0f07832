import type { OpenDocument } from "../../../application/workspace/open-document.ts";
import { useObserved } from "../services.ts";
import { Section } from "./section.tsx";

const INDENT_PX = 10;

export function Outline({ open }: { open: OpenDocument }) {
  const headings = useObserved(open.outline);
  return (
    <Section title="Outline" grows>
      {headings.length === 0 && <p className="hint">Start a line with # and a space to make a heading.</p>}
      <ul>
        {headings.map(({ blockId, level, text }) => (
          <li key={blockId}>
            <button
              className="library-row library-heading"
              title={text}
              onClick={() => open.draft?.goToBlock(blockId)}
            >
              <span style={{ paddingInlineStart: (level - 1) * INDENT_PX }}>{text}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
