import { Plugin, Selection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { Images } from "../../../../application/window/ports.ts";
import { IMAGE_EXTENSIONS } from "../../../../domain/library/transfer/image.ts";
import { MAX_IMAGE_BYTES, tooLarge } from "../../../../domain/library/transfer/limits.ts";
import { insertObject } from "./object-editing.ts";

export const imagesIn = (data: DataTransfer | null): File[] =>
  [...(data?.files ?? [])].filter(({ type }) => type.startsWith("image/"));

function base64Of(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) =>
    reader.addEventListener("loadend", () =>
      resolve(((reader.result ?? "") as string).replace(/^[^,]*,/, "")),
    ),
  );
}

/** Each is on disk before the text refers to it. */
export async function addImages(view: EditorView, images: Images, files: File[]): Promise<void> {
  for (const file of files) {
    if (file.size > MAX_IMAGE_BYTES) {
      images.alerts.unwrap(tooLarge(file.name, MAX_IMAGE_BYTES));
      continue;
    }
    const url = await images.add(await base64Of(file));
    if (!url || view.isDestroyed) continue;
    const tr = insertObject(view, "image", { url });
    if (tr) view.dispatch(tr);
    else
      images.alerts.raise("An image cannot go inside code. Put the caret in a paragraph and add it again.");
    view.focus();
  }
}

export function chooseImages(view: EditorView, images: Images): void {
  const accept = IMAGE_EXTENSIONS.map((extension) => `.${extension}`).join(",");
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, accept });
  input.addEventListener("change", () => void addImages(view, images, [...(input.files ?? [])]));
  input.click();
}

/** Listens ahead of the editor and the window, which would each take the files for something else. */
export const imageDropping = (images: Images): Plugin =>
  new Plugin({
    view(view) {
      // BlockNote repeats a drop that lands beside the text.
      const taken = new WeakSet<DataTransfer>();
      function drop(event: DragEvent) {
        const files = imagesIn(event.dataTransfer);
        if (files.length === 0 || view.dragging) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        if (taken.has(event.dataTransfer!)) return;
        taken.add(event.dataTransfer!);
        const at = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos;
        if (at !== undefined)
          view.dispatch(view.state.tr.setSelection(Selection.near(view.state.doc.resolve(at), -1)));
        void addImages(view, images, files);
      }
      view.dom.addEventListener("drop", drop, true);
      return { destroy: () => view.dom.removeEventListener("drop", drop, true) };
    },
  });
