/** How surely a sentence gives its quotation as somebody's published words, and not as a line of dialogue. */
export const MANNERS = ["written", "reported", "spoken"] as const;
export type Manner = (typeof MANNERS)[number];

/** The words that say whose a quotation is: "Darwin", "he", "the trustees' report". */
export interface Speaker {
  phrase: string;
  manner: Manner;
}

const forms = (verbs: string): string =>
  verbs
    .split(/\s+/)
    .map((verb) => (verb.endsWith("e") ? `${verb.slice(0, -1)}(?:e[sd]?|ing)` : `${verb}(?:e?s|t?ed|ing)?`))
    .join("|");
const WRITES = String.raw`writ(?:es?|ten|ing)|wrote|put(?:s|ting)? it|ha[sd] it`;
const ARGUES = `reads|holds|held|found|finds|${forms(`argue assert claim concede conclude contend define describe
  emphasise emphasize maintain note record report state stress term characterise characterize acknowledge`)}`;
const REMARKS = `sa(?:ys?|id|ying)|tells|told|speaks|spoke|goes on|went on|${forms(`add admit ask believe call comment
  complain confess continue declare explain insist observe point proclaim promise recall reflect remark remind suggest warn`)}`;
const CRIES = `crie[sd]|replie[sd]|snapped|thought|${forms(`answer exclaim growl laugh murmur mutter roar shout sigh whisper yell`)}`;
const VERB = new RegExp(String.raw`\b(?:(${WRITES})|(${ARGUES})|(${REMARKS})|(${CRIES}))\b`, "g");

const CAPITALISED = String.raw`(?:\p{Lu}\.|(?:Mrs?|Ms|Dr|St)\.|\p{Lu}[\p{L}\p{M}-]*(?:[’']\p{Lu}\p{L}+)?)`;
const NAME = String.raw`${CAPITALISED}(?: (?:(?:of|the|and|&|de|du|van|von|der) ){0,2}${CAPITALISED}){0,6}(?: et al\.?)?`;
const PREPOSITION =
  "about|after|against|among|at|before|by|for|from|in|like|near|of|on|than|to|unlike|upon|with";
const OPENER = String.raw`(?:${PREPOSITION}|and|but|yet|so|as|when|while|here|there|then|thus|later|elsewhere|however|indeed|even|still|again|now|only|also|perhaps|though|although|if|what|nevertheless|moreover)`;
const OPENERS = new RegExp(String.raw`^(?:${OPENER}\b,? ?)+`, "i");
const NOT_A_NAME = new RegExp(
  String.raw`^(?:${OPENER}|an?|the|this|that|these|those|it|its|his|her|their|no|not|some|many|most|such|one|few|all|each|every|nothing|\p{L}{4,}ly)$`,
  "iu",
);
const FILLER =
  /(?:\s*\b(?:\p{Ll}{3,}ly|also|once|later|even|then|first|often|again|further|elsewhere|(?:him|her|it)self|ha[sd]|have|does|did|would|will|(?:goes|went) on to))+\s*$/u;
/** The sentence says that the words are not theirs, or only might be. */
const DOUBTED =
  /(?:\b(?:never|not|nowhere|might|could|would have|supposed(?:ly| to)|allegedly|(?:said|seemed|as if|as though|much as) to)|n[’']t)(?: \p{Ll}+){0,3}\s*$|\b(?:[Hh]ad|[Ii]f|[Ii]magine|[Nn]owhere (?:does|did)) \p{Lu}\S+ (?:had )?$/u;
/** The subject of these takes the words from somebody else, or from something that shows them. */
const RECEIVES =
  /\b(?:(?:was|were|is|been) (?:told|asked|warned|informed|\p{Ll}+ed (?:by|as|of))|hear[ds]|overheard|learn(?:s|ed|t)|received?s?|quot(?:e[sd]|ing)|cit(?:e[sd]|ing)|copie[sd]|rejects?|rejected|(?:that|which) (?:reads?|said|says|ran))\b/u;
/** With no verb of saying, what follows one of these is a notion that is held up, not somebody's words. */
const NOTION =
  /\b(?:an?|the|(?<!(?:use[sd]|coined) the )(?:phrase|term|label|expression)|(?:idea|notion) of) $/;
const LATER_CLAUSE = /(?:[;:]|\b(?:and|but|yet|until|while|so))(?: then)? $/;
const CLAUSE_BREAK =
  /.*(?:[,;:—–]|--|\b(?:as|that|when|but|yet|what|which|while|where|because|although|though|since)\b)/isu;
const CARRIES_ON = /(?:^|,|\b(?:and|but|by|before|in|to|when))$/;
/** What follows a verb of saying, and does not follow the noun that looks like it. */
const LEADS_ON =
  /^(?: that\b|\s*[,:]|\s*$| (?:it|in|of|to|on|about|how|us|out|as|the|an?|this|\p{Ll}+ly)\b)/u;
const PRONOUN = /\b(?:s?he|they|it|I|we|you|(?:the|our) (?:same )?(?:authors?|writer))$/i;
const FRAMES = [
  String.raw`\b(?:[Aa]ccording to|[Ii]n the (?:\p{Ll}+ )?words of|[Tt]o quote|[Qq]uoting) ([^,:;“”]{2,60}?)(?:[,:;]|\.?\s*$)`,
  String.raw`\b(?:[Ii]n|[Tt]o (?:use|borrow)) (${NAME}|his|her|their)(?:[’']s?)? (?:\p{Ll}+ )?(?:words|view|phrase|account|telling|terms|formulation|opinion)\b`,
  String.raw`(${NAME}|\b[Hh]is|\b[Hh]er)(?:[’']s?)? (?:\p{Ll}+ ){0,2}(?:words|phrase|claim|remark|statement|conclusion|verdict|observation|assertion|sentence|line|admission|warning|answer|definition|description|dictum)\b`,
  String.raw`(?:ed|ten) by (${NAME})`,
  String.raw`^(?:For|To) (${NAME})(?:,| it\b)`,
].map((frame) => new RegExp(frame, "u"));
const IN_A_WORK = new RegExp(
  String.raw`\b(?:[Ii]n|[Ff]rom|(?:page|pages|chapter|end|close|opening|start) (?:\S+ )?of) ((?:(?:the|his|her) )?${NAME}(?:[’']s? \p{L}+)?|the \p{Ll}+(?:[’']s? \p{Ll}+)?)`,
  "gu",
);
const NAMES = new RegExp(String.raw`(?<![\p{L}’'])(?:${NAME}|(?:s?he|they)\b)`, "gu");
const AFTER_PREPOSITION = new RegExp(String.raw`\b(?:${PREPOSITION})(?: the)? $`, "i");

export const isPronoun = (phrase: string): boolean =>
  /^(?:s?he|they|it|his|her|their|(?:the|our) (?:same )?(?:authors?|writer))$/i.test(phrase);

/** Who a sentence is about: the subject of its last clause that has one, or else its only name. */
export function subjectOf(sentence: string): { phrase: string; isSubject: boolean } | undefined {
  const named = Array.from(sentence.matchAll(NAMES), ({ 0: written, index }) => {
    const phrase = written.replace(OPENERS, "");
    const end = index + written.length;
    const isGoverned = AFTER_PREPOSITION.test(sentence.slice(0, end - phrase.length));
    const isAdverb = index === 0 && !phrase.includes(" ") && /^,[^,]*$/.test(sentence.slice(end));
    const isSubject = !isGoverned && /^(?:,? \p{Ll}|: ?$)/u.test(sentence.slice(end));
    const opensClause =
      LATER_CLAUSE.test(sentence.slice(0, index)) && !/\p{Lu}\S* and $/u.test(sentence.slice(0, index));
    return { phrase, isSubject, opensClause, isName: phrase !== "" && !NOT_A_NAME.test(phrase) && !isAdverb };
  }).filter(({ isName }) => isName);
  const subjects = named.filter(({ isSubject }) => isSubject);
  const later = subjects.findLast(({ opensClause, phrase }) => opensClause && !isPronoun(phrase));
  return later ?? subjects[0] ?? (named.length === 1 ? named[0] : undefined);
}

function subjectBefore(text: string): string | undefined {
  const bare = text.replace(FILLER, "").trimEnd();
  const relative = new RegExp(`(${NAME}),? who$`, "u").exec(bare);
  if (relative) return relative[1];
  const direct = bare.replace(/(?:,[^,]*,|[—–][^—–]*[—–])$/, "");
  if (CARRIES_ON.test(direct)) return subjectOf(text)?.phrase;
  const clause = direct.replace(CLAUSE_BREAK, "").trim();
  const pronoun = PRONOUN.exec(clause);
  if (pronoun) return pronoun[0];
  // "In the Origin Darwin writes" has no comma to say where its subject begins.
  if (/^On (?:(?:the|of|and|\p{Lu}\S*) ?)+$/u.test(clause)) return clause.slice("On ".length);
  if (!new RegExp(`^(?:${PREPOSITION}) `, "i").test(clause)) return clause.replace(OPENERS, "");
  return /(?:\p{Lu}\S*|the(?: \p{Ll}\S*){1,2})$/u.exec(clause)?.[0];
}

function mannerOf([verb, writes, argues, , cries]: RegExpExecArray, isAfter: boolean): Manner {
  if (cries) return "spoken";
  if (writes || (verb.endsWith("s") && !/^(?:says|asks|calls|tells)$/.test(verb))) return "written";
  return isAfter && !argues && verb !== "says" ? "spoken" : "reported";
}

/** Null if the sentence denies that they said it, or says that they only passed it on. */
function speakerBefore(lead: string): Speaker | null | undefined {
  for (const verb of [...lead.matchAll(VERB)].toReversed()) {
    const [before, after] = [lead.slice(0, verb.index), lead.slice(verb.index + verb[0].length)];
    if (
      DOUBTED.test(before) ||
      RECEIVES.test(before.split(" ").slice(-2).join(" ") + verb[0] + after.slice(0, " by".length))
    )
      return null;
    const phrase = subjectBefore(before);
    if (!phrase || /(?:[’']s|\b(?:is|are|was|were|been|the|an?|his|her|this))$/i.test(phrase)) continue;
    const isNamed = PRONOUN.test(phrase) || /\p{Lu}\S*$/u.test(phrase);
    if (!isNamed && !LEADS_ON.test(after)) continue;
    const isOver = lead.endsWith(".");
    const isIndirect =
      /\b(?:that|as)\b/.test(after) || /\b(?:[Aa]s|what) (?:\S+ ){1,4}$|\b(?:once|famously) $/.test(before);
    return { phrase, manner: isIndirect && !verb[4] && !isOver ? "written" : mannerOf(verb, isOver) };
  }
  return undefined;
}

function speakerAfter(tail: string): Speaker | undefined {
  const [verb] = tail.matchAll(VERB);
  if (!verb) return undefined;
  const before = tail.slice(0, verb.index).replace(/^[\s,—–-]+/, "");
  if (before.split(" ").length > 7 || /^(?:and|but|which|who|is|was)\b/.test(before)) return undefined;
  const inverted = new RegExp(String.raw`^ (${NAME}|s?he\b|the(?: \p{L}\S*){1,2})`, "u");
  const phrase = /^(?:as )?$/.test(before)
    ? inverted.exec(tail.slice(verb.index + verb[0].length))?.[1]
    : subjectBefore(before);
  const isOnRecord = before.startsWith("as ") || /^\D{0,30} in \d{4}/.test(tail.slice(verb.index));
  return phrase ? { phrase, manner: isOnRecord ? "written" : mannerOf(verb, true) } : undefined;
}

function framedIn(text: string): Speaker | undefined {
  const phrase = FRAMES.map((frame) => frame.exec(text)?.[1]?.replace(OPENERS, "")).find(
    (each) => each && (isPronoun(each) || !NOT_A_NAME.test(each)),
  );
  return phrase ? { phrase, manner: "written" } : undefined;
}

/** From the words of its sentence that stand before a quotation, and those after it. */
export function speakerOf(lead: string, tail: string): Speaker | undefined {
  const before = speakerBefore(lead);
  if (before === null) return undefined;
  const framed = framedIn(lead);
  // In "For Darwin, it suggests that", the verb's subject is nobody.
  const said = (before?.phrase.toLowerCase() === "it" && framed) || before;
  const speaker = said ?? speakerAfter(tail) ?? framed ?? framedIn(tail);
  if (speaker) return speaker;
  const subject = subjectOf(lead);
  return subject?.isSubject && !RECEIVES.test(lead) && !NOTION.test(lead)
    ? { phrase: subject.phrase, manner: /,\s*$/.test(lead) ? "spoken" : "reported" }
    : undefined;
}

/** The works that a sentence may say its quotation is in: "In the Origin, he writes". */
export const worksIn = (lead: string): string[] => Array.from(lead.matchAll(IN_A_WORK), (match) => match[1]!);
