import type { InlineObjects } from "./inline-objects.ts";
import { ObjectEditor } from "./object-editor.tsx";
import { SlashMenu } from "./slash-menu.tsx";

/** The slash menu, and the field in which an object is edited. */
export const InlineTools = ({ objects }: { objects: InlineObjects }) => (
  <>
    <SlashMenu objects={objects} />
    <ObjectEditor editor={objects.editor()} editing={objects.editing} />
  </>
);
