import { authorsOf } from "../../../../domain/library/source/authors.ts";

const surnames = (opening, name = "scan 1.md", title = "Ferries") =>
  authorsOf({ name, title, opening }).map(({ surname }) => surname);

describe("a source's authors", () => {
  it.each([
    ['---\ntitle: Ferries\nauthor: "Marsh, Edith"\n---\n', ["Marsh"]],
    ["---\nauthors:\n  - Edith Marsh\n  - name: Peter de Holt\n---\n", ["Marsh", "Holt"]],
    ["---\nauthor: [Edith Marsh, Peter Holt]\n---\n", ["Marsh", "Holt"]],
    ["# Title: Ferries\n\n## Author: Edith Marsh\n\n## Year: 1911", ["Marsh"]],
    ["# Ferries\n\n*By Edith Marsh and P. J. O’Holt*", ["Marsh", "O’Holt"]],
    ["# Ferries\n\nBY\n\nEDITH MARSH, M.A.", ["MARSH"]],
    ["# Ferries\n\nPosted by Edith Marsh on 4 May", ["Marsh"]],
    ["<!-- page 1 -->\n\n## Ferries\n\nEdith Marsh[^1], Peter Holt*\n\nLeeds University", ["Marsh", "Holt"]],
    ["# Ferries\n\nBy March the river had thawed, and Edith Marsh crossed it.", []],
    ["# Ferries\n\nAnnual Report\n\nThe boats were tarred.", []],
  ])("are read from %j", (opening, wanted) => expect(surnames(opening)).toEqual(wanted));

  it.each([
    ["Marsh 1911.md", ["Marsh"]],
    ["Marsh and Holt - 1911 - Ferries.md", ["Marsh", "Holt"]],
    ["marsh_et_al_1911.md", ["marsh"]],
    ["marsh1911.md", ["marsh"]],
    ["Boats - Edith Marsh.md", ["Marsh"]],
    ["marsh.md", ["marsh"]],
    ["boats.md", []],
    ["notes.md", []],
  ])("are read from the name %s", (name, wanted) =>
    expect(surnames("Boats were tarred.", name)).toEqual(wanted),
  );

  it("are not read from a file that is named for a word of its heading", () =>
    expect(surnames("# The Ferries of Skarra", "ferries.md", "The Ferries of Skarra")).toEqual([]));

  it("are read from a title that names its writer, and not from one that names its subject", () => {
    expect(surnames("", "1.md", "From the log of Marit Halvorsen")).toEqual(["Halvorsen"]);
    expect(surnames("", "1.md", "The life of Marit Halvorsen")).toEqual([]);
  });
});
