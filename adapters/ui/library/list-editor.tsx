import { Button, CloseButton, Group, Stack, TextInput } from "@mantine/core";
import { useEffect, useState } from "react";
import { MAX_ENTRY_CHARACTERS, type ListName } from "../../../domain/library/project-lists.ts";
import { isEnter, onSubmit } from "../controls/enter-key.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useLibrary } from "./context.ts";

interface ListEditorProps {
  list: ListName;
  /** What one entry is called. */
  noun: string;
  placeholder: string;
}

/** Starts again in another project, so that no entry of one is ever saved into the next. */
export function ListEditor(props: ListEditorProps) {
  return <ProjectList key={useObserved(useLibrary().feed.projectId)} {...props} />;
}

function ProjectList({ list, noun, placeholder }: ListEditorProps) {
  const { host, projectId, lists } = useLibrary();
  const [entries, setEntries] = useState<string[]>([]);
  const typed = useObserved(lists.typed[list]);
  useEffect(() => {
    const load = () =>
      void host
        .ask("list.read", { projectId: projectId(), list })
        .then((stored) => stored && setEntries(stored));
    load();
    return lists.changed.subscribe(load);
  }, [host, projectId, lists, list]);

  return (
    <Stack gap={6}>
      <form onSubmit={onSubmit(() => lists.addTyped(list))}>
        <Group gap={6} mb={6}>
          <TextInput
            flex={1}
            aria-label={`New ${noun}`}
            placeholder={placeholder}
            maxLength={MAX_ENTRY_CHARACTERS}
            value={typed}
            onChange={({ target }) => lists.typed[list].set(target.value)}
          />
          <Button type="submit" variant="default" disabled={!typed.trim()}>
            Add
          </Button>
        </Group>
      </form>
      {entries.toReversed().map((entry) => (
        <TextInput
          key={entry}
          variant="filled"
          aria-label={noun}
          defaultValue={entry}
          maxLength={MAX_ENTRY_CHARACTERS}
          onBlur={({ target }) => target.value !== entry && void lists.change(list, [target.value], [entry])}
          onKeyDown={(event) => isEnter(event) && event.currentTarget.blur()}
          rightSection={
            <CloseButton
              size="sm"
              aria-label={`Remove ${entry}`}
              onClick={() => void lists.change(list, [], [entry])}
            />
          }
        />
      ))}
    </Stack>
  );
}
