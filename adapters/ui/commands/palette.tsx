import { Combobox, Modal, TextInput, useCombobox } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { useEffect, useState } from "react";
import type { WindowFeatures } from "../../../application/window/features.ts";
import type { Project } from "../../../domain/library/project.ts";
import { titleOf } from "../../../domain/library/source/source.ts";
import { bestNamed } from "../../../domain/manuscript/text/best-named.ts";
import { FileName } from "../controls/file-name.tsx";
import { useFeatures } from "../frame/context.ts";
import type { Command } from "./command.ts";
import { availableCommands } from "./commands.ts";
import { Keys } from "./keys.tsx";

const MAX_CHOICES = 60;

type Choice = Command & { kind?: string };

function choicesIn(features: WindowFeatures, otherProjects: Project[]): Choice[] {
  const { feed, activeDocument, library } = features;
  const open = activeDocument.current.get();
  const place = (kind: string, label: string, run: () => unknown): Choice => ({ kind, label, run });
  return [
    ...availableCommands(features),
    ...feed.documents.get().map(({ id, title }) => place("Document", title, () => activeDocument.open(id))),
    ...(open?.outline.get() ?? []).map(({ blockId, text }) =>
      place("Heading", text, () => open?.draft?.goToBlock(blockId)),
    ),
    ...feed.sources
      .get()
      .map((source) =>
        place("Source", titleOf(source), () => library.sourceReader.open({ sourceId: source.id })),
      ),
    ...otherProjects.map(({ id, name }) => place("Project", name, () => library.projects.open(id))),
  ];
}

export function Palette() {
  const features = useFeatures();
  const [query, setQuery] = useState("");
  const [otherProjects, setOtherProjects] = useState<Project[]>([]);
  const combobox = useCombobox({ opened: true });
  const choices = bestNamed(choicesIn(features, otherProjects), query).slice(0, MAX_CHOICES);
  const close = () => features.layout.dialog.set(undefined);

  useEffect(() => void features.library.projects.others().then(setOtherProjects), [features]);
  const { selectFirstOption } = combobox;
  useEffect(() => void selectFirstOption(), [selectFirstOption, query, otherProjects]);

  function choose(index: string) {
    close();
    // Once the dialog has given the focus back, so that the command can move it again.
    setTimeout(() => choices[Number(index)]?.run(features));
  }

  return (
    <Modal.Root opened size={560} yOffset="14vh" onClose={close}>
      <Modal.Overlay backgroundOpacity={0.25} />
      <Modal.Content className="palette" aria-label="Command palette">
        <Combobox store={combobox} onOptionSubmit={choose}>
          <Combobox.EventsTarget withExpandedAttribute>
            <TextInput
              data-autofocus
              data-mantine-stop-propagation={undefined}
              variant="unstyled"
              size="md"
              aria-label="Command or place"
              placeholder="Type a command, a document, a heading or a source"
              leftSection={<IconSearch size={17} stroke={1.6} aria-hidden />}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
              onKeyDown={(event) => event.key === "Escape" && !event.nativeEvent.isComposing && close()}
            />
          </Combobox.EventsTarget>
          <Combobox.Options aria-label="Choices" className="palette-choices" tabIndex={0}>
            {choices.map(({ label, keys, kind }, index) => (
              <Combobox.Option key={index} value={String(index)}>
                {kind === "Source" ? <FileName name={label} /> : <span dir="auto">{label}</span>}
                {keys && <Keys keys={keys} />}
                {kind && <small>{kind}</small>}
              </Combobox.Option>
            ))}
          </Combobox.Options>
          {choices.length === 0 && <Combobox.Empty mb="sm">Nothing has that name.</Combobox.Empty>}
        </Combobox>
      </Modal.Content>
    </Modal.Root>
  );
}
