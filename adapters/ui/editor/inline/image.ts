import { createInlineContentSpec } from "@blocknote/core";
import type { Images } from "../../../../application/window/ports.ts";
import { isRemote, STORED_IMAGE } from "../../../../domain/library/transfer/image.ts";
import { configOf, element, objectsOfEditor } from "./objects.ts";

const EMBEDDED = /^data:image\/[^,]*;base64,/;

/** So that an image that scrolls back into view has its room before it has loaded. */
const sizes = new Map<string, { width: number; height: number }>();

function placeholder(message: string, ...more: Node[]): HTMLElement {
  const box = element("span", { className: "image-placeholder" });
  box.append(element("span", { textContent: message }), ...more);
  return box;
}

function stored(url: string, alt: string, images: Images): HTMLElement {
  const image = element("img", { alt, draggable: false, ...sizes.get(url) });
  image.addEventListener("load", () =>
    sizes.set(url, { width: image.naturalWidth, height: image.naturalHeight }),
  );
  void images.read(url).then((source) => {
    if (source) image.src = source;
    else image.replaceWith(placeholder(`${alt || "This image"} is not in this project. Add it again.`));
  });
  return image;
}

function remote(url: string, alt: string, fetch: () => Promise<void>): HTMLElement {
  const button = element("button", {
    type: "button",
    title: url,
    textContent: `Fetch from ${URL.parse(url)?.host ?? url}`,
  });
  button.addEventListener("click", () => {
    button.disabled = true;
    void fetch().finally(() => (button.disabled = false));
  });
  // Enter belongs to the button here, not to the paragraph around it.
  button.addEventListener("keydown", (event) => event.stopPropagation());
  return placeholder(alt || "An image on the web", button);
}

export const image = createInlineContentSpec(configOf("image"), {
  parse: (node) =>
    node.tagName === "IMG" && node.hasAttribute("src")
      ? { url: node.getAttribute("src")!, alt: node.getAttribute("alt") ?? "" }
      : undefined,
  render({ props }, update, editor, _node, position) {
    const { url, alt } = props;
    const { images } = objectsOfEditor.get(editor)!;
    const dom = element("span", { className: "inline-image" });
    // One with no position is being drawn for the clipboard.
    if (position() === undefined) return { dom };
    async function store(storing: Promise<string | undefined>) {
      const storedUrl = await storing;
      if (storedUrl && dom.isConnected) update({ type: "image", props: { ...props, url: storedUrl } });
    }
    if (STORED_IMAGE.test(url)) dom.append(stored(url, alt, images));
    else if (isRemote(url)) dom.append(remote(url, alt, () => store(images.fetch(url))));
    else if (EMBEDDED.test(url)) {
      dom.append(element("img", { src: url, alt }));
      void store(images.add(url.replace(EMBEDDED, "")));
    } else dom.append(placeholder(`${url.slice(0, 200)} was not found. Drop the image here to add it.`));
    return { dom };
  },
  toExternalHTML: ({ props }) => ({ dom: element("span", { textContent: props.alt }) }),
});
