import { Textarea } from "@mantine/core";
import { IconArrowUp } from "@tabler/icons-react";
import { MAX_MESSAGE_CHARACTERS } from "../../../../domain/partner/message.ts";
import type { WriterQuestion } from "../../../../domain/partner/workflow/workflow.ts";
import { onEnter } from "../../controls/enter-key.ts";
import { IconButton } from "../../controls/icon-button.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";

export function QuestionCard({ question, choices }: WriterQuestion) {
  const { planning } = usePartner();
  const words = useObserved(planning.answer);
  const send = () => words.trim() && void planning.reply(question, words);

  return (
    <article className="card plan" aria-label={question}>
      <p className="plan-question" dir="auto">
        {question}
      </p>
      {[...new Set(choices)].map((choice) => (
        <button
          key={choice}
          className="card plan-choice"
          dir="auto"
          onClick={() => void planning.reply(question, choice)}
        >
          {choice}
        </button>
      ))}
      <Textarea
        aria-label="Your own answer"
        placeholder={choices.length > 0 ? "Or in your own words" : "Your answer"}
        dir="auto"
        autosize
        maxLength={MAX_MESSAGE_CHARACTERS}
        value={words}
        rightSection={<IconButton label="Answer" icon={IconArrowUp} onClick={send} />}
        onChange={({ target }) => planning.answer.set(target.value)}
        onKeyDown={onEnter(send)}
      />
    </article>
  );
}
