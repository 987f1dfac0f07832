import { Alert, Button, Center, Code, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { RecoveryOffer } from "../../../application/contracts/data.ts";
import { formatMoment } from "../../../domain/data/maintenance-report.ts";
import { useFeatures, useObserved } from "../services.ts";

/** Shows the window, unless the database cannot be opened. */
export function RecoveryGate({ children }: { children: ReactNode }) {
  const { data } = useFeatures();
  const offer = useObserved(data.offer);
  const setAsideIn = useObserved(data.setAsideIn);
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
  const { data } = useFeatures();
  const isRunning = useObserved(data.running) === "recover";
  const failure = useObserved(data.failure);
  return (
    <>
      <Title size="h3">Scribe cannot read your library</Title>
      <Text>
        {backup
          ? `There is a good backup from ${formatMoment(backup.createdAt)}. It does not hold what you wrote after that.`
          : "There is no good backup in its folder. If you have a copy elsewhere, quit Scribe and put it back."}{" "}
        The damaged file will be set aside, not deleted.
      </Text>
      <Button loading={isRunning} onClick={() => void data.recover()}>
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
