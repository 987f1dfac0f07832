import { quoteOf } from "../../../domain/manuscript/anchor/anchor.ts";
import { clipToTokens } from "../../../domain/manuscript/text/tokens.ts";
import type { Message, Question } from "../../../domain/partner/message.ts";
import { handleOf } from "../../../domain/partner/reading/page.ts";
import { parseCommand } from "../../../domain/partner/workflow/command.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { Partner } from "../loop/partner.ts";
import type { Reader } from "../reading/reader.ts";
import type { Planner } from "../workflow/planner.ts";
import type { Transcript } from "./transcript.ts";

const MAX_SELECTION_TOKENS = 600;
/** A window can send a message just as it turns to another project. */
const ELSEWHERE = refuse("no-such-document", "That message was about a document that is no longer open.");

interface Subject extends Pick<Message, "about" | "suggestionId"> {
  /** What the model is told that the question is about. */
  description: string;
  place?: { documentId: string; blockId: string };
}

/** Answers the writer's questions, whether or not the partner is running. */
export class Conversation {
  #claim: AbortController | undefined;

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly partner: Partner,
    private readonly reader: Reader,
    private readonly transcript: Transcript,
    private readonly planner: Planner,
  ) {}

  /** Resolves once the message is taken; the answer streams afterwards. An open workflow gets what has no subject. */
  async ask(question: Question): Promise<Result<null>> {
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    if (!contents.ok) return contents;
    if (!contents.value.documents.some(({ id }) => id === question.documentId)) return ELSEWHERE;

    const command = parseCommand(question.text);
    if (command) return command.ok ? this.planner.begin(command.value.phase, command.value.topic) : command;
    if (this.planner.isActive && !question.subject) return this.planner.reply(question.text);

    const subject = await this.#subjectOf(question);
    if (!subject.ok) return subject;
    if (this.#claim)
      return refuse("busy", "The partner is still answering. Wait for it, or stop the answer.");
    const { about, suggestionId } = subject.value;
    this.transcript.note({ author: "writer", text: question.text, about, suggestionId });
    void this.#answer(question, subject.value);
    return done;
  }

  cancel(): Result<null> {
    this.#claim?.abort();
    return done;
  }

  async #answer(
    { text, documentId }: Question,
    { description, place, suggestionId }: Subject,
  ): Promise<void> {
    this.#claim = new AbortController();
    const answer = this.transcript.stream({ suggestionId });
    const answered = await this.partner.attend(this.#claim, async (lease) => {
      this.reader.beginAnswer(documentId);
      const passage = place && (await this.reader.pageAround(place.documentId, place.blockId));
      const parts = [
        `This is not a cycle. The writer is speaking to you about ${description}`,
        passage?.ok && passage.value,
        `The writer says:\n${text}`,
      ];
      return lease.say(parts.filter(Boolean).join("\n\n"), answer.update);
    });
    this.#claim = undefined;
    answer.end(
      answered,
      "The partner said nothing in reply. Anything that it proposes is under Suggestions.",
    );
  }

  async #subjectOf({ documentId, subject }: Question): Promise<Result<Subject>> {
    if (!subject) return ok({ description: "the whole piece. Read as much of it as you need to answer." });
    if (subject.type === "selection") {
      const about = clipToTokens(subject.text, MAX_SELECTION_TOKENS);
      const description = `a selection that ${about === subject.text ? "reads" : "begins"} ${JSON.stringify(about)}.`;
      return ok({ about, description, place: { documentId, blockId: subject.blockId } });
    }
    const open = await this.storage("suggestion.list", { projectId: this.projectId });
    if (!open.ok) return open;
    const card = open.value.suggestions.find(({ id }) => id === subject.suggestionId);
    if (!card) return refuse("no-such-suggestion", "That suggestion is no longer open.");
    const { id, kind, title, body, anchor, replacement } = card;
    return ok({
      about: title,
      suggestionId: id,
      description: `your suggestion ${JSON.stringify({ id: handleOf(id), kind, title, body, quote: quoteOf(anchor), replacement })}.`,
      place: { documentId: card.documentId, blockId: anchor.blockId },
    });
  }
}
