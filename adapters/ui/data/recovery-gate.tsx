import { Alert, Button, Center, Code, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { RecoveryOffer } from "../../../application/contracts/data.ts";
import { formatMoment } from "../../../domain/data/maintenance-report.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useData } from "./context.ts";

/** Shows the window, unless the database cannot be opened. */
export function RecoveryGate({ children }: { children: ReactNode }) {
  const { maintenance } = useData();
  const offer = useObserved(maintenance.offer);
  const setAsideIn = useObserved(maintenance.setAsideIn);
  if (!offer) return children;
  return (
    <Center component="main" h="100vh" p="xl">
      <Stack maw={540} align="start" style={{ overflowWrap: "anywhere" }}>
        {setAsideIn ? <Recovered offer={offer} setAsideIn={setAsideIn} /> : <Offer offer={offer} />}
      </Stack>
    </Center>
  );
}

function Offer({ offer: { backup, problem } }: { offer: RecoveryOffer }) {
  const { maintenance } = useData();
  const isRunning = useObserved(maintenance.running) === "recover";
  const failure = useObserved(maintenance.failure);
  return (
    <>
      <Title size="h3">Scribe cannot read your library</Title>
      <Text>
        {backup
          ? `There is a good backup from ${formatMoment(backup.createdAt)}. It does not hold what you wrote after that.`
          : "There is no good backup in its folder. If you have a copy elsewhere, quit Scribe and put it back."}{" "}
        The damaged file will be set aside, not deleted.
      </Text>
      <Button loading={isRunning} onClick={() => void maintenance.recover()}>
        {backup ? "Restore the backup" : "Start with an empty library"}
      </Button>
      {failure && <Alert color="red">{failure}</Alert>}
      <p className="hint">{problem}</p>
    </>
  );
}

function Recovered({ offer, setAsideIn }: { offer: RecoveryOffer; setAsideIn: string }) {
  return (
    <>
      <Title size="h3">{offer.backup ? "Your library is back" : "Scribe is ready"}</Title>
      <Text role="status">
        The damaged file is kept in <Code>{setAsideIn}</Code>.
      </Text>
      <Button onClick={() => location.reload()}>Continue</Button>
    </>
  );
}
