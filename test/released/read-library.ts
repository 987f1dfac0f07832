import { createHash } from "node:crypto";

const digest = (base64) => createHash("sha256").update(Buffer.from(base64, "base64")).digest("hex");
const inTurn = async (items, read) => {
  const results = [];
  for (const item of items) results.push(await read(item));
  return results;
};

/** Format 1 said by this one name that no model made a suggestion. */
const withModel = ({ author, ...suggestion }) => ({
  ...suggestion,
  model: { check: "built-in", model: author.name }[author.kind],
});

async function readDocument(call, { id: documentId, projectId, title }) {
  const { blocksJson } = await call("document.open", { documentId });
  const versions = await inTurn(await call("history.timeline", { documentId }), async (version) => {
    const { changes } = await call("history.compare", {
      documentId,
      from: 0,
      to: version.revision,
      limit: 999,
    });
    return { ...version, text: changes.map(({ after }) => after) };
  });
  const images = await inTurn(blocksJson.match(/images\/[\w.]+/g) ?? [], async (url) =>
    digest((await call("image.read", { projectId, url })).base64),
  );
  return { title, blocks: JSON.parse(blocksJson), versions, images };
}

async function readProject(call, { id: projectId, name }) {
  const { documents, sources, suggestions } = await call("project.snapshot", { projectId });
  const ledger = { projectId, documentId: documents[0].id, isWholeProject: true, limit: 999 };
  return {
    name,
    documents: await inTurn(documents, (document) => readDocument(call, document)),
    sources: await inTurn(sources, async (source) => ({
      ...source,
      text: (await call("source.readPart", { sourceId: source.id, index: 0 })).markdown,
    })),
    suggestions: suggestions.map(withModel),
    claims: (await call("claims.list", ledger)).entries,
    conversation: await call("conversation.list", { projectId }),
    plan: await call("plan.get", { projectId }),
    houseRules: await call("list.read", { projectId, list: "houseRules" }),
    dictionary: await call("list.read", { projectId, list: "dictionary" }),
    aiUse: await call("aiUse.read", { projectId }),
  };
}

/** Format 1 kept these among the preferences, by id. */
async function readWordTargets(call, projects) {
  const snapshots = await inTurn(projects, ({ id }) => call("project.snapshot", { projectId: id }));
  const owners = snapshots.flatMap(({ project, documents }) => [project, ...documents]);
  return Object.fromEntries(owners.map(({ id, details }) => [id, details.wordTarget]));
}

/** All that a writer keeps in a data folder, as storage gives it out. It empties the trash to read what was there. */
export async function readLibrary(call) {
  const trash = await call("trash.list", { projectId: "default-project" });
  await inTurn(trash, ({ id }) => call("trash.restore", { id }));
  const projects = (await call("project.list", {})).toSorted((a, b) => a.name.localeCompare(b.name));
  const library = await inTurn(projects, (project) => readProject(call, project));
  // Restoring a source stamps it with the time.
  for (const source of library.flatMap(({ sources }) => sources))
    for (const absence of source.absences) delete absence.to;
  const wordTargets = await readWordTargets(call, projects);
  return { trash, projects: library, preferences: { ...(await call("preferences.get")), wordTargets } };
}
