import { posix } from "node:path";
import { getEncoding } from "encoding-sniffer/sniffer";
import { decodeString } from "micromark-util-decode-string";
import { MAX_DOCUMENT_CHARACTERS, tooLong } from "../../../domain/library/transfer/limits.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { childOf, indexed, readXml, within, type Tag } from "../docx/xml.ts";
import { Archive } from "../import/archive.ts";
import { decodePath } from "../import/images.ts";

const CONTAINER = "META-INF/container.xml";
const ENCRYPTION = "META-INF/encryption.xml";
const MEDIA = /\.(png|jpe?g|gif|webp|mp[34]|m4[av]|[ot]tf|woff2?)$/i;
const FONT = /\.([ot]tf|ttc|woff2?)$/i;
/** The two ways of scrambling a font so that it cannot be copied out. They leave the text alone. */
const FONT_OBFUSCATION = ["http://www.idpf.org/2008/embedding", "http://ns.adobe.com/pdf/enc#RC"];
const LEAVES_ARCHIVE = /^([/\\]|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;
const MAX_TITLE_CHARACTERS = 200;
const XML_DECLARATION_BYTES = 100;
/** XML knows only five names, but books use all of HTML's. */
const HTML_ENTITY = /&(?!(?:amp|lt|gt|quot|apos);)\w+;/g;
/** What programs write where the author gave none. */
const NO_TITLE = /^(unknown( title)?|untitled)$/i;

/** The files of an EPUB, by their paths in the archive. */
export interface EpubPackage {
  archive: Archive;
  title: string | undefined;
  /** In reading order. */
  spine: string[];
  /** Text that is not in the reading order, as a file of notes sometimes is not. */
  extras: string[];
  /** The navigation of EPUB 3, and of EPUB 2. */
  nav: string | undefined;
  ncx: string | undefined;
}

export const isExternal = (href: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(href);

/** What a link in the file `from` leads to: a path in the archive, with any "#id" after it. */
export function addressOf(href: string, from: string): string {
  const [file = "", id] = href.split("#").map((part) => decodePath(part).normalize("NFC"));
  const path = file ? posix.join(file.startsWith("/") ? "." : posix.dirname(from), file) : from;
  return id ? `${path}#${id}` : path;
}

export function textAt(archive: Archive, path: string): string {
  const bytes = archive.read(path);
  const encoding = getEncoding(bytes, { defaultEncoding: "UTF-8", maxBytes: XML_DECLARATION_BYTES });
  return new TextDecoder(encoding).decode(bytes);
}

export const xmlAt = (archive: Archive, path: string): Tag =>
  readXml(textAt(archive, path).trim().replace(HTML_ENTITY, decodeString));

const isProtected = (archive: Archive): boolean =>
  archive.has(ENCRYPTION) &&
  within(xmlAt(archive, ENCRYPTION), "EncryptedData").some(
    (data) =>
      !FONT_OBFUSCATION.includes(childOf(data, "EncryptionMethod")?.attributes.Algorithm ?? "") &&
      !FONT.test(within(data, "CipherReference")[0]?.attributes.URI ?? ""),
  );

/** Told without parsing, which at this size takes many seconds. */
function isTooLong(archive: Archive, paths: string[]): boolean {
  const exceeds = (lengthOf: (path: string) => number) =>
    paths.reduce((sum, path) => sum + lengthOf(path), 0) > MAX_DOCUMENT_CHARACTERS;
  return (
    exceeds((path) => archive.size(path)) &&
    exceeds((path) => textAt(archive, path).replace(/<[^<>]*>/g, "").length)
  );
}

export const isPicture = (path: string): boolean => MEDIA.test(path);

const unsafe = (name: string) =>
  refuse("unsafe-path", `${name} names files outside itself, which no true EPUB does. It was not read.`);

/** Throws if the book is damaged. */
export function openEpub(name: string, bytes: Uint8Array): Result<EpubPackage> {
  const opened = Archive.open(name, bytes, MEDIA);
  if (!opened.ok) return opened;
  const archive = opened.value;
  if (!archive.has(CONTAINER))
    return refuse(
      "wrong-format",
      `${name} is an archive with no EPUB book in it. Download or save it again.`,
    );
  if (isProtected(archive))
    return refuse(
      "encrypted",
      `${name} is protected by DRM, so Scribe cannot read it. Use a copy without DRM.`,
    );
  const packagePath = addressOf(
    within(xmlAt(archive, CONTAINER), "rootfile")[0]!.attributes["full-path"]!,
    "",
  );
  if ([...archive.paths, packagePath].some((path) => LEAVES_ARCHIVE.test(path))) return unsafe(name);

  const root = xmlAt(archive, packagePath);
  const items = within(root, "item").filter(({ attributes }) => attributes.href);
  const byId = indexed(items, "id");
  const pathOf = (item: Tag) => addressOf(item.attributes.href!, packagePath);
  const firstPresent = (wanted: (attributes: Tag["attributes"]) => boolean | undefined) =>
    items
      .filter(({ attributes }) => wanted(attributes))
      .map(pathOf)
      .find((path) => archive.has(path));
  const nav = firstPresent(({ properties }) => properties?.split(" ").includes("nav"));
  const ncx = firstPresent((attributes) => attributes["media-type"] === "application/x-dtbncx+xml");

  const ordered = within(root, "itemref").flatMap(({ attributes }) => byId.get(attributes.idref) ?? []);
  if (ordered.some((item) => isExternal(item.attributes.href!) || LEAVES_ARCHIVE.test(pathOf(item))))
    return unsafe(name);
  const spine = [...new Set(ordered.map(pathOf))];
  const extras = items
    .filter(({ attributes }) => attributes["media-type"] === "application/xhtml+xml")
    .map(pathOf)
    .filter((path) => path !== nav && archive.has(path) && !spine.includes(path));
  const missing = spine.find((path) => !archive.has(path));
  if (missing)
    return refuse(
      "damaged",
      `${name} is damaged: its part ${missing} is missing. Download or save it again.`,
    );
  const texts = [...spine, ...extras].filter((path) => !isPicture(path));
  if (isTooLong(archive, texts)) return tooLong(name);

  const title = within(childOf(root, "metadata"), "title")[0]?.text.replace(/\s+/g, " ").trim().normalize();
  const isTitle = title && title.length <= MAX_TITLE_CHARACTERS && !NO_TITLE.test(title);
  return ok({ archive, title: isTitle ? title : undefined, spine, extras, nav, ncx });
}
