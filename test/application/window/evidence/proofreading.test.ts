import { slimBinary } from "harper.js/slimBinary";
import { harperProofreader } from "../../../../adapters/harper/harper.ts";
import { Proofreading } from "../../../../application/window/evidence/proofreading.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

const SOURCE =
  "# ÎLES KERGUELEN\n\nThe harpooneer saw the Galapagos, Tromsø’s lights and the Kaʻū coast. It occurs.";

describe("proofreading", () => {
  let proofreading;
  const words = async (slips) => (await slips).map(({ unknownWord, fixes }) => unknownWord ?? fixes[0]);
  beforeAll(async () => {
    const { storage, openWindow } = await openTestHost();
    await storage.must("source.import", { projectId, file: storage.file("log.md", SOURCE) });
    const { library } = (await openWindow()).features;
    proofreading = new Proofreading(harperProofreader(slimBinary), library, "en-GB");
  });

  it.each([
    [
      "Goverment officials anounced sweeping reforms yesterday in a statment.",
      ["Goverment", "anounced", "statment"],
    ],
    ["Goverment reforms", ["Goverment"]],
    ["Prices rose sharpley.", ["sharpley"]],
    ["Teh ship sailed home.", ["Teh"]],
    ["Officials recieved numerous complants.", ["recieved", "complants"]],
    ["Ministers anounced reforms. Le gouvernement a annoncé des réformes importantes.", ["anounced"]],
    ["Starbuck meets Queequeg", []],
  ])("with few small words, flags in %j: %j", async (text, expected) => {
    expect(await words(proofreading.slipsIn(text))).toEqual(expected);
  });

  it.each([
    "Der Wal schwimmt weit.",
    "Gilt eine Regel in einer Stadt, so sagt man, dass die Regel lokal gilt.",
    "Die Kinder singen laut.",
    "Le silence est un grand art.",
    "Situation normale, patience.",
    "Information importante concernant votre train.",
    "El gobierno anunció reformas importantes ayer.",
    "Un animal terrible come pan.",
    "Nel mezzo del cammin di nostra vita.",
    "Buona notte, amore mio.",
    "Sic transit gloria mundi.",
    "Memento mori.",
    "Arma virumque cano, Troiae qui primus ab oris.",
    "Water komt later binnen.",
    "Jag har en liten hund.",
    "Litwo, ojczyzno moja, ty jesteś jak zdrowie.",
    "Saya suka makan nasi goreng.",
    "白鯨は海を泳ぐ。",
  ])("leaves %j alone, in the text and in a note", async (text) => {
    expect([await proofreading.slipsIn(text), await proofreading.slipsInNote(text)]).toEqual([[], []]);
  });

  it.each([
    [
      "See the *statment* at [the sight](https://exampel.org/whael), which he could of read.",
      ["statment", "could have"],
    ],
    ["Ibid., pp. 12–14; cf. op. cit., ed. Smythe, trans. Garnett (London: Faber, 1922), ch. 3.", []],
    ["Smythe and Garnett, *The Voyage of the Pequod*, p. 4.", []],
    ["A mispeled note.", ["mispeled"]],
  ])("in the note %j, flags %j", async (markdown, expected) => {
    expect(await words(proofreading.slipsInNote(markdown))).toEqual(expected);
  });

  it("leaves alone a foreign note that has one of English's small words", async () => {
    expect(await proofreading.slipsInNote("Was ist denn das? Dit is geen pijp.")).toEqual([]);
  });

  it("knows the words of the sources, and not what only shares their stem", async () => {
    const text = "It occured to the harpooneer of Tromsø that the Galápagos, Kerguelen and Kaʻū were far.";
    expect(await words(proofreading.slipsIn(text))).toEqual(["occured"]);
  });
});
