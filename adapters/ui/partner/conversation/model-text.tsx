import "./conversation.css";
import { lazy, Suspense } from "react";

const ModelMarkdown = lazy(() => import("./model-markdown.tsx"));

export function ModelText({ text }: { text: string }) {
  return (
    <div className="model-text stack" dir="auto">
      <Suspense fallback={<p>{text}</p>}>
        <ModelMarkdown text={text} />
      </Suspense>
    </div>
  );
}
