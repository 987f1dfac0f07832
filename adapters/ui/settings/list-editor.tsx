import { Button, CloseButton, Group, Stack, TextInput } from "@mantine/core";
import { useEffect, useState } from "react";
import { MAX_ENTRY_CHARACTERS, type ListName } from "../../../domain/project/lists.ts";
import { isEnter } from "../controls/enter-key.ts";
import { useWorkspace } from "../services.ts";

interface ListEditorProps {
  list: ListName;
  /** What one entry is called. */
  noun: string;
  placeholder: string;
}

export function ListEditor({ list, noun, placeholder }: ListEditorProps) {
  const { lists } = useWorkspace();
  const [entries, setEntries] = useState<string[]>([]);
  const [typed, setTyped] = useState("");
  useEffect(() => {
    const load = () => void lists.read(list).then((stored) => stored && setEntries(stored));
    load();
    return lists.changed.subscribe(load);
  }, [lists, list]);

  return (
    <Stack gap={6}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void lists.add(list, typed);
          setTyped("");
        }}
      >
        <Group gap={6} mb={6}>
          <TextInput
            flex={1}
            aria-label={`New ${noun}`}
            placeholder={placeholder}
            maxLength={MAX_ENTRY_CHARACTERS}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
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
