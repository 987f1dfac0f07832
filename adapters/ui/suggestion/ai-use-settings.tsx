import { Group, Stack, Text } from "@mantine/core";
import { useEffect, useState } from "react";
import { describeAcceptance, shareOf, type AiUse } from "../../../domain/suggestion/authorship/statement.ts";
import { PlainButton } from "../controls/actions.tsx";
import { useSuggestion } from "./context.ts";

const FORMATS = { docx: "Word", pdf: "PDF", md: "Markdown" };

export function AiUseSettings() {
  const { host, projectId } = useSuggestion();
  const [documents, setDocuments] = useState<AiUse["documents"]>();
  useEffect(
    () =>
      void host.ask("aiUse.read", { projectId: projectId() }).then((read) => setDocuments(read?.documents)),
    [host, projectId],
  );
  async function exportAs(extension: string) {
    const file = await host.ask("aiUse.export", { projectId: projectId(), extension });
    if (file) await host.saveFile(`Statement of AI use.${extension}`, file.base64, "export");
  }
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
          <PlainButton key={extension} onClick={() => void exportAs(extension)}>
            Export as {name}
          </PlainButton>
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
