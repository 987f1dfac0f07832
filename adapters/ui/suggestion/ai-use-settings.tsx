import { Button, Group, Stack, Text } from "@mantine/core";
import { useEffect, useState } from "react";
import { describeAcceptance, shareOf, type AiUse } from "../../../domain/suggestion/authorship/statement.ts";
import { useSuggestion } from "./context.ts";

const FORMATS = { docx: "Word", pdf: "PDF", md: "Markdown" };

export function AiUseSettings() {
  const { authorship } = useSuggestion();
  const [documents, setDocuments] = useState<AiUse["documents"]>();
  useEffect(() => void authorship.read().then((read) => setDocuments(read?.documents)), [authorship]);
  if (!documents) return <p className="hint">Reading the project…</p>;

  return (
    <Stack>
      <div>
        <Text fz="sm" fw={600}>
          {shareOf(documents)}
        </Text>
        <p className="hint">
          This is the wording that you accepted from the partner and that is still in the text. Publishers,
          journals and examiners may ask for it.
        </p>
      </div>
      <Group gap={6}>
        {Object.entries(FORMATS).map(([extension, name]) => (
          <Button
            key={extension}
            size="xs"
            variant="default"
            onClick={() => void authorship.export(extension)}
          >
            Export as {name}
          </Button>
        ))}
      </Group>
      {documents.map(
        ({ title, uses }, index) =>
          uses.length > 0 && (
            <Stack key={index} gap={8}>
              <Text fz="sm" fw={600}>
                {title}
              </Text>
              {uses.map((use, place) => (
                <div key={place}>
                  <Text ff="var(--serif)" fz="sm" dir="auto">
                    {use.wording}
                  </Text>
                  <p className="hint">{describeAcceptance(use)}</p>
                </div>
              ))}
            </Stack>
          ),
      )}
    </Stack>
  );
}
