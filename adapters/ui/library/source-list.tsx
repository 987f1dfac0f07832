import { Button } from "@mantine/core";
import { IconFileText, IconUpload } from "@tabler/icons-react";
import { useObserved, useWorkspace } from "../services.ts";
import { Section } from "./section.tsx";

export function SourceList() {
  const { feed, files } = useWorkspace();
  const sources = useObserved(feed.sources);
  return (
    <Section title="Sources">
      {sources.length === 0 && (
        <p className="hint">Add what you are writing from. The partner checks your draft against it.</p>
      )}
      <ul>
        {sources.map(({ id, name }) => (
          <li key={id} className="library-row" title={name}>
            <IconFileText size={15} stroke={1.6} aria-hidden />
            <span>{name}</span>
          </li>
        ))}
      </ul>
      <Button
        variant="default"
        size="xs"
        m={8}
        flex="none"
        leftSection={<IconUpload size={14} aria-hidden />}
        onClick={() => void files.uploadSources()}
      >
        Upload Sources
      </Button>
    </Section>
  );
}
