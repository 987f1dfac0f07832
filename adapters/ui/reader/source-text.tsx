import { useLayoutEffect, useRef } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import type { Reading } from "../../../application/workspace/source-reader.ts";
import { sourceMarks } from "./source-marks.ts";

// A source is somebody else's text: nothing in it is fetched or followed, and it adds nothing to the window's outline.
const Heading: Components["h1"] = ({ children }) => <p className="reader-heading">{children}</p>;
const components: Components = {
  a: ({ children, href }) => <u title={href}>{children}</u>,
  img: ({ alt }) => <span className="hint">[{alt || "image"}]</span>,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, Heading])),
};

export default function SourceText({ reading }: { reading: Reading }) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    sheet.current?.scrollTo(0, 0);
    sheet.current?.querySelector("mark")?.scrollIntoView({ block: "center" });
  }, [reading]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <div ref={sheet} className="reader-text" tabIndex={0}>
      <Markdown remarkPlugins={[remarkGfm, [sourceMarks, reading.quoted]]} components={components}>
        {reading.markdown}
      </Markdown>
    </div>
  );
}
