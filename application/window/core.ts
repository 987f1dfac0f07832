import { Alerts } from "./alerts.ts";
import { PreferenceActions } from "./data/preference-actions.ts";
import { FormDrafts } from "./form-drafts.ts";
import { HostRequests } from "./host-requests.ts";
import { Layout } from "./layout.ts";
import { ProjectFeed } from "./library/project-feed.ts";
import { ActiveDocument } from "./manuscript/active-document.ts";
import type { WindowPorts } from "./ports.ts";
import { Inbox } from "./suggestion/inbox.ts";

/** What the features have in common: the open project and document, and the ways to tell the writer. */
export function windowCore(ports: WindowPorts) {
  const [alerts, inbox] = [new Alerts(), new Inbox()];
  const feed = new ProjectFeed(ports.bridge, inbox);
  const activeDocument = new ActiveDocument(ports, inbox, alerts);
  const host = new HostRequests(ports.bridge, alerts, () => activeDocument.flush());
  const preferences = new PreferenceActions(host);
  const layout = new Layout(preferences);
  const drafts = new FormDrafts(ports.formStore, feed, alerts);
  feed.stream.snapshots.subscribe(() => void preferences.load());
  feed.stream.deliveries.subscribe(({ event }) => preferences.hear(event));
  feed.projectId.subscribe(() => {
    alerts.withdraw();
    layout.closeProjectDialogs();
  });
  const given = { clock: ports.clock, newId: ports.newId, formats: ports.formats };
  const projectId = feed.projectId.get;
  return { ...given, host, alerts, inbox, preferences, feed, projectId, activeDocument, layout, drafts };
}

type WindowCore = ReturnType<typeof windowCore>;

/** The parts of the core that something takes. */
export type Core<Part extends keyof WindowCore> = Pick<WindowCore, Part>;
