export const proposalOf = (anchor = { blockId: "block", quote: "words", prefix: "", suffix: "" }) => ({
  kind: "edit",
  anchor,
  title: "A secret title",
  body: "",
  replacement: "secret wording",
  evidence: [],
  author: { kind: "model", name: "scripted" },
});

export const suggestionOf = (id, status, documentId = "d") => ({
  ...proposalOf(),
  id,
  documentId,
  version: 1,
  status,
});

const LATER_FACTS = [
  { type: "revised", proposal: { ...proposalOf(), title: "Second thoughts" } },
  { type: "reanchored", anchor: { ...proposalOf().anchor, prefix: "moved " } },
  {
    type: "accepted",
    version: 1,
    author: { kind: "model", name: "scripted" },
    wording: "secret wording",
    at: 0,
  },
  ...["outdated", "dismissed", "retracted", "reopened"].map((type) => ({ type })),
];

/** A proposal if the suggestion is new, else the fact that `choice` picks. */
export const nextFact = (state, identity, choice) =>
  state
    ? LATER_FACTS[choice % LATER_FACTS.length]
    : { type: "proposed", ...identity, proposal: proposalOf() };
