import { keysOf, wordsOf } from "../terms.ts";

const TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety";
const NUMBERS = `two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|${TENS}`;
const COLOURS =
  "black|white|gr[ae]y|brown|blue|green|red|yellow|golden|hazel|auburn|scarlet|crimson|purple|pink|orange|silver";

/** Two sentences can disagree with no word in common, as "an only child" and "her brother" do. English only. */
const TOPICS = Object.entries({
  age: `aged?|years? old|year-old|birthday|born|birth|older|younger|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:ies|ieth)|teens|(?:${NUMBERS}|\\d+) (?:years|summers|winters)|(?:is|was|at|turned|nearly|barely|only|past|not yet) (?:\\d\\d?|\\w+teen|${TENS})`,
  eyes: "eyes?|eyed|gaze|blind|sight|spectacles|glasses|squint\\w*",
  hair: "hair\\w*|bald\\w*|beard\\w*|curls?|curly|locks|braids?|plaits?|blonde?|brunette|redhead\\w*|mo?ustache\\w*|whiskers?|shave[nd]?",
  build:
    "tall\\w*|short(?:er|est)?|height|stature|stout|thin|fat|slender|slim|lean|plump|gaunt|burly|portly|stocky|tiny|giant|weigh\\w*",
  body: "scar(?:s|red)?|limp\\w*|lame|legs?|legged|arms?|fingers?|thumb|handed|(?:left|right|both) hands?|tooth|teeth|tattoo\\w*|deaf|ears?|birthmark",
  colour: `${COLOURS}|colou?r\\w*|painted`,
  siblings: "brothers?|sisters?|siblings?|twins?|only (?:child|son|daughter)|eldest|youngest",
  parents: "fathers?|mothers?|parents?|orphan\\w*|mam+a|papa|mum|mom|dad",
  children: "sons?|daughters?|child\\w*|bab(?:y|ies)|heirs?",
  relatives:
    "grand(?:father|mother|parent|son|daughter|child)\\w*|uncles?|aunts?|nephews?|nieces?|cousins?|relat(?:ion|ive|ed)s?|kin",
  money: "rich|poor|wealth\\w*|fortune|owe[ds]?|debts?|inherit\\w*|penniless|dollars|pounds|money",
  marriage:
    "wife|wives|husbands?|(?:un)?marri\\w+|marry|wed|wedd\\w+|widow\\w*|bachelor|spinster|bride|divorc\\w+|engaged|fianc\\S+",
  death:
    "die[ds]?|dead|death|dying|killed|drown\\w*|murder\\w*|buried|burial|funeral|grave|perish\\w*|alive|living|surviv\\w+|hanged",
  home: "born|birthplace|native|grew up|raised|reared|(?:comes?|came|hail\\w*|is|was) from|live[ds]?|home\\w*|house|lodg\\w+|dwel\\w+|childhood",
  work: "work(?:s|ed)?|job|trade|profession|career|apprentic\\w+|employ\\w+|served|rank|retired|studied|school\\w*|by training",
  skill: "read|reading|writ(?:e|es|ing)|wrote|illiterate|sw[iau]m\\w*|speaks?|fluent\\w*|language|learn\\w+",
  habit:
    "dr[iau]nk\\w*|teetotal\\w*|sober|wine|beer|rum|whiske?y|brandy|gin|liquor|smok\\w+|pipe|tobacco|cigar\\w*|meat|vegetarian",
  faith:
    "catholic|protestant|quaker|jew\\w*|muslim|christian|atheist|pagan|church|chapel|pray\\w*|faith|religio\\w+",
  making:
    "built|made of|founded|launched|cast|wood\\w*|oak|pine|stone|brick|iron|steel|brass|bronze|copper|gold|ivory",
  whereabouts:
    "north\\w*|south\\w*|east(?:ern)?|west(?:ern)?|miles?|kilomet\\w+|floor|storeys?|upstairs|downstairs",
  date: "1\\d{3}|20\\d\\d|january|february|march|april|june|july|august|september|october|november|december|(?:mon|tues|wednes|thurs|fri|satur|sun)day|spring|summer|autumn|winter|christmas|easter",
  number: `\\d+|${NUMBERS}|dozen|hundred|thousand`,
}).map(([name, words]) => ({ topic: `#${name}`, pattern: new RegExp(`\\b(?:${words})\\b`, "i") }));

export const isTopic = (trait: string): boolean => trait.startsWith("#");

/** What a text speaks of: its telling words, and their topics. */
export const traitsOf = (text: string): string[] => [
  ...keysOf(wordsOf(text)),
  ...TOPICS.flatMap(({ topic, pattern }) => (pattern.test(text) ? topic : [])),
];
