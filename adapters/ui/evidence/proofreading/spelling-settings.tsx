import { Input, NativeSelect, Stack, Switch } from "@mantine/core";
import type { Preferences } from "../../../../domain/data/preferences.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { ListEditor } from "../../library/list-editor.tsx";
import { useEvidence } from "../context.ts";

const CHOICES: Record<Preferences["dialect"], string> = {
  system: "The English of this computer’s region",
  american: "American English",
  british: "British English",
  canadian: "Canadian English",
  australian: "Australian English",
  indian: "Indian English",
  off: "Do not check",
};

export function SpellingSettings() {
  const { preferences } = useEvidence();
  const { dialect, smartPunctuation } = useObserved(preferences.current);
  return (
    <Stack gap="lg">
      <Switch
        label="Curly quotes and dashes"
        description="As you type, straight quotes curl, -- makes a dash and ... an ellipsis. Backspace takes one back."
        checked={smartPunctuation}
        onChange={({ target }) => void preferences.update({ smartPunctuation: target.checked })}
      />
      <NativeSelect
        label="Spelling and grammar"
        description="Checked on this computer, in English text only. Click an underlined word, or press F7 with the caret in it."
        data={Object.entries(CHOICES).map(([value, label]) => ({ value, label }))}
        value={dialect}
        onChange={({ target }) =>
          void preferences.update({ dialect: target.value as Preferences["dialect"] })
        }
      />
      <div>
        <Input.Label labelElement="div">This project’s dictionary</Input.Label>
        <Input.Description mb={6}>Words that occur in your sources are known already.</Input.Description>
        <ListEditor list="dictionary" noun="word" placeholder="A word that is spelt correctly" />
      </div>
    </Stack>
  );
}
