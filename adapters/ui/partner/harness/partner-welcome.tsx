import "./harness.css";
import { useState } from "react";
import { TextAction } from "../../controls/actions.tsx";

const TIPS = [
  "Not sure yet what the piece is? Type /clarify below, and the partner will ask you, one question at a time.",
  "Select a passage before you write in the box below, and your question is about those words.",
  "Type /plan for an outline with a word budget for each section.",
  "Type /ultraplan to have five reviewers test an outline, none seeing what the others say.",
  "Review all reads the whole project. It shows what that will cost before it starts.",
  "Ask for a specialist by name: “Have the fact-checker go through this chapter.”",
  "Pin a card, and the partner can no longer change or withdraw it.",
  "The Activity tab lists everything that the partner has read and done.",
  "With a model on your own computer, not a word of your draft leaves it.",
];

/** The tip changes each time that this appears, and never while it is being read. */
export function PartnerWelcome() {
  const [tip, setTip] = useState(() => Math.floor(Math.random() * TIPS.length));
  return (
    <section className="partner-welcome" aria-label="About the partner">
      <h3>A second pair of eyes</h3>
      <p className="hint">
        No suggestions. Start the partner for a close reading: it speaks up only when it has something to say,
        and never changes your text.
      </p>
      <p className="hint partner-tip">
        {TIPS[tip]} <TextAction onClick={() => setTip((tip + 1) % TIPS.length)}>Next tip</TextAction>
      </p>
    </section>
  );
}
