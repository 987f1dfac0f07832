import { Textarea } from "@mantine/core";
import { IconArrowUp } from "@tabler/icons-react";
import { useState } from "react";
import { MAX_MESSAGE_CHARACTERS } from "../../../domain/conversation/message.ts";
import type { WriterQuestion } from "../../../domain/workflow/workflow.ts";
import { onEnter } from "../controls/enter-key.ts";
import { IconButton } from "../controls/icon-button.tsx";
import { useWorkspace } from "../services.ts";

export function QuestionCard({ question, choices }: WriterQuestion) {
  const { planning } = useWorkspace();
  const [words, setWords] = useState("");
  const send = () => words.trim() && planning.reply(words);

  return (
    <article className="card plan" aria-label={question}>
      <p className="plan-question" dir="auto">
        {question}
      </p>
      {[...new Set(choices)].map((choice) => (
        <button key={choice} className="card plan-choice" dir="auto" onClick={() => planning.reply(choice)}>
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
        onChange={({ target }) => setWords(target.value)}
        onKeyDown={onEnter(send)}
      />
    </article>
  );
}
