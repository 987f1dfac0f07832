import { Alert, Button, Code, Group, Progress, Stack, Text, Title } from "@mantine/core";
import { formatBytes } from "../../../domain/data/maintenance-report.ts";
import { describeProgress } from "../../../domain/evidence/on-device/progress.ts";
import { PlainButton } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useEvidence } from "./context.ts";

/** Says nothing once it has read everything. */
export function CheckerProgressLine() {
  const progress = useObserved(useEvidence().evidence.checker.progress);
  return progress.stage !== "done" && <p className="hint">{describeProgress(progress)}</p>;
}

export function CheckerSettings() {
  const { checker } = useEvidence().evidence;
  const status = useObserved(checker.status);
  const failure = useObserved(checker.failure);
  if (!status) return null;
  const { state, bytes, totalBytes, folder } = status;
  const size = formatBytes(totalBytes);
  const isBegun = state === "installing" || (state === "absent" && bytes > 0);
  // One button that changes, so that the keyboard's focus stays on it.
  const [action, label] = (
    {
      absent: ["install", isBegun ? "Resume" : `Download (${size})`],
      installing: ["pause", "Pause"],
      installed: ["remove", "Remove"],
    } as const
  )[state];

  return (
    <Stack gap="sm">
      <Title order={3} size="sm">
        The on-device checker
      </Title>
      <Text size="sm">
        Three small models that run on this computer. They find passages that say the same thing in other
        words, and notice when a sentence says the opposite of its source. They read English only, and their
        verdicts are hints. Nothing that you write is sent anywhere.
      </Text>
      {failure && <Alert color="red">{failure}</Alert>}
      {isBegun && <Progress value={(100 * bytes) / totalBytes} size="sm" aria-label="Download" />}
      <Group gap="xs">
        <Button
          size="xs"
          variant={state === "absent" ? "filled" : "default"}
          onClick={() => void checker.ask(action)}
        >
          {label}
        </Button>
        {isBegun && <PlainButton onClick={() => void checker.ask("remove")}>Discard</PlainButton>}
        <Text size="sm" c="dimmed" ml="auto">
          <span role="status">{state === "installed" && `Installed, ${size}`}</span>
          {isBegun && `${formatBytes(bytes)} of ${size}`}
        </Text>
      </Group>
      <CheckerProgressLine />
      {state === "installed" ? (
        <p className="hint">
          Its verdicts are under Evidence → Claims. It takes about 1 GB of memory while it reads. Its files
          are in <Code style={{ overflowWrap: "anywhere" }}>{folder}</Code>, and are not backed up.
        </p>
      ) : (
        <p className="hint">
          One download, from huggingface.co. With no connection, copy the <Code>checker</Code> folder from
          another computer, quit Scribe and run <Code>scribe checker install --from FOLDER</Code>.
        </p>
      )}
    </Stack>
  );
}
