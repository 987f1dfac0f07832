import { strToU8, zipSync } from "fflate";

export const xhtml = (body, head = "<title/>") =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"><head>${head}</head><body>${body}</body></html>`;

export const navOf = (type, entries) =>
  `<nav epub:type="${type}"><ol>${entries.map(([label, href, inner = ""]) => `<li><a href="${href}">${label}</a>${inner}</li>`).join("")}</ol></nav>`;

const TYPES = { xhtml: "application/xhtml+xml", ncx: "application/x-dtbncx+xml" };

/** `bodies` are those of the book's files, in reading order. `files` stand beside them, and `outside` anywhere. */
export function epubOf(bodies, { title = "The Book", files = {}, outside = {}, head } = {}) {
  const inside = {
    ...Object.fromEntries(Object.entries(bodies).map(([path, body]) => [path, xhtml(body, head)])),
    ...files,
  };
  const item = (path) =>
    `<item id="${path}" href="${encodeURI(path)}" media-type="${TYPES[path.split(".").at(-1)]}"${path === "nav.xhtml" ? ' properties="nav"' : ""}/>`;
  const all = {
    mimetype: "application/epub+zip",
    "META-INF/container.xml": `<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>`,
    "OPS/book.opf": `<package xmlns:dc="dc"><metadata><dc:title>${title}</dc:title></metadata>
      <manifest>${Object.keys(inside).toSorted().map(item).join("")}</manifest>
      <spine>${Object.keys(bodies)
        .map((path) => `<itemref idref="${path}"/>`)
        .join("")}</spine></package>`,
    ...Object.fromEntries(Object.entries(inside).map(([path, content]) => [`OPS/${path}`, content])),
    ...outside,
  };
  const present = Object.entries(all).filter(([, content]) => content !== undefined);
  return zipSync(
    Object.fromEntries(
      present.map(([path, content]) => [path, typeof content === "string" ? strToU8(content) : content]),
    ),
  );
}
