import { Button, Group, TextInput } from "@mantine/core";
import { useState } from "react";
import type { Result } from "../../../domain/result.ts";
import { Dialog } from "../controls/dialog.tsx";
import { onSubmit } from "../controls/enter-key.ts";
import { useLibrary } from "./context.ts";

interface NameDialogProps {
  title: string;
  verb: string;
  initial?: string | undefined;
  submit: (name: string) => Promise<Result<unknown>>;
}

export function NameDialog({ title, verb, initial = "", submit }: NameDialogProps) {
  const { layout } = useLibrary();
  const [name, setName] = useState(initial);
  // It names what it was opened for, also if the page or the project changes behind it.
  const [submitAsOpened] = useState(() => submit);
  const [error, setError] = useState<string>();

  async function send() {
    const result = await submitAsOpened(name);
    if (result.ok) layout.dialog.set(undefined);
    else setError(result.message);
  }

  return (
    <Dialog title={title} size="sm">
      <form onSubmit={onSubmit(send)}>
        <TextInput
          data-autofocus
          label="Name"
          dir="auto"
          value={name}
          error={error}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setName(event.target.value)}
        />
        <Group justify="end" mt="md">
          <Button type="submit">{verb}</Button>
        </Group>
      </form>
    </Dialog>
  );
}
