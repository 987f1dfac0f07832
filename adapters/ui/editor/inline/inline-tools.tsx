import { SlashMenu } from "../menus/slash-menu.tsx";
import type { InlineObjects } from "./inline-objects.ts";
import { ObjectEditor } from "./object-editor.tsx";

/** The slash menu, and the field in which an object is edited. */
export const InlineTools = ({ objects }: { objects: InlineObjects }) => (
  <>
    <SlashMenu objects={objects} />
    <ObjectEditor editor={objects.editor()} editing={objects.editing} />
  </>
);
