import { useLayoutEffect, useRef } from "react";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import type { Reading } from "../../../../application/window/library/source-reader.ts";
import { inertComponents } from "../../controls/inert-markdown.tsx";
import { sourceMarks } from "./source-marks.ts";

const components = inertComponents("reader-heading");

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
