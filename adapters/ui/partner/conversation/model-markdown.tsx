import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { inertComponents } from "../../controls/inert-markdown.tsx";

const components = inertComponents("model-heading");

export default function ModelMarkdown({ text }: { text: string }) {
  return (
    <Markdown remarkPlugins={[remarkGfm]} components={components}>
      {text}
    </Markdown>
  );
}
