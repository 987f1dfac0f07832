import { Alert, Button, Code, Group, Stack, Table, Text, Title } from "@mantine/core";
import { useEffect } from "react";
import { QUICK_BACKUP_BYTES, type Backup } from "../../../domain/data/backup.ts";
import {
  figuresOf,
  formatBytes,
  formatMoment,
  needsRepair,
  type MaintenanceReport,
} from "../../../domain/data/maintenance-report.ts";
import { PlainButton } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useData } from "./context.ts";

const REASONS: Record<Backup["reason"], string> = {
  automatic: "Automatic",
  requested: "Made by you",
  "before-repair": "Before a repair",
  "before-migration": "Before an upgrade",
};

export function DataSettings() {
  const { maintenance } = useData();
  const backups = useObserved(maintenance.backups);
  const report = useObserved(maintenance.report);
  const running = useObserved(maintenance.running);
  const failure = useObserved(maintenance.failure);
  useEffect(() => void maintenance.listBackups(), [maintenance]);

  return (
    <Stack gap="xs">
      {failure && <Alert color="red">{failure}</Alert>}
      <Group justify="space-between">
        <Title order={3} size="sm">
          Health
        </Title>
        <Group gap="xs">
          {report?.problems.some(needsRepair) && (
            <Button
              size="xs"
              loading={running === "repair"}
              onClick={() => void maintenance.examine("repair")}
            >
              Back up and repair
            </Button>
          )}
          <PlainButton loading={running === "verify"} onClick={() => void maintenance.examine("verify")}>
            Check my data
          </PlainButton>
        </Group>
      </Group>
      {report ? (
        <Report report={report} />
      ) : (
        <p className="hint">Reads through the database, your sources and images, and the newest backup.</p>
      )}

      <Group justify="space-between" mt="md">
        <Title order={3} size="sm">
          Backups
        </Title>
        <PlainButton loading={running === "backup"} onClick={() => void maintenance.backUp()}>
          Back up now
        </PlainButton>
      </Group>
      <p className="hint">
        Scribe backs up every project and its sources each hour that you write. While its database is under{" "}
        {formatBytes(QUICK_BACKUP_BYTES)}, it also does so when you quit. The backups are in{" "}
        <Code style={{ overflowWrap: "anywhere" }}>{backups?.folder}</Code>. Copy that folder to another disk
        now and then. To go back to one, quit Scribe and run <Code>scribe restore</Code>.
      </p>
      {backups && (
        <Rows
          label="Backups"
          rows={backups.backups.map(({ createdAt, reason, bytes }) => [
            formatMoment(createdAt),
            REASONS[reason],
            formatBytes(bytes),
          ])}
        />
      )}
    </Stack>
  );
}

function Report({ report }: { report: MaintenanceReport }) {
  return (
    <>
      <div role="status">
        {report.repaired.map(({ message }) => (
          <Text key={message} size="sm">
            Repaired: {message}
          </Text>
        ))}
        {report.problems.map(({ message }) => (
          <Text key={message} size="sm" c="var(--danger)" style={{ overflowWrap: "anywhere" }}>
            {message}
          </Text>
        ))}
        {report.isHealthy && (
          <Text size="sm" fw={550} c="var(--accent)">
            No problems found.
          </Text>
        )}
      </div>
      <details>
        <summary className="hint">Technical details</summary>
        <Rows label="Figures" rows={figuresOf(report)} />
      </details>
    </>
  );
}

function Rows({ label, rows }: { label: string; rows: string[][] }) {
  return (
    <Table aria-label={label} fz="xs" verticalSpacing={4} horizontalSpacing={0} borderColor="var(--rule)">
      <Table.Tbody>
        {rows.map((cells, row) => (
          <Table.Tr key={row}>
            {cells.map((cell, column) => (
              <Table.Td key={column} ta={column === cells.length - 1 ? "right" : "left"}>
                {cell}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
