import type { PhrasingContent } from "mdast";
import type { InlineObject, ObjectType, PropsOf } from "../../../domain/manuscript/document/inline-kinds.ts";
import { sourceOf, type Raw } from "../markdown/markdown.ts";
import type { ObjectNode } from "./tree.ts";

/** Keeps a note for later, and gives its identifier. */
export type AddNote = (markdown: string) => string;

/** The Markdown of the note with this identifier, if the editor can hold it. */
export type NoteSource = (identifier: string) => string | undefined;

interface Conversion<Props> {
  /** Undefined if the node is not of this kind. */
  read(node: PhrasingContent, within: string, noteSource: NoteSource): Props | undefined;
  write(props: Props, addNote: AddNote): ObjectNode | Raw;
}

/** Tried in order, so raw Markdown, which takes anything, stays last. */
const CONVERSIONS: { [Type in ObjectType]: Conversion<PropsOf<Type>> } = {
  footnote: {
    read(node, _within, noteSource) {
      const markdown = node.type === "footnoteReference" ? noteSource(node.identifier) : undefined;
      return markdown === undefined ? undefined : { markdown };
    },
    write: ({ markdown }, addNote) => ({ type: "footnoteReference", identifier: addNote(markdown) }),
  },
  image: {
    read: (node, within) =>
      node.type === "image"
        ? { url: node.url, alt: node.alt ?? "", title: node.title ?? "", href: "", within }
        : undefined,
    write: ({ url, alt, title }) => ({ type: "image", url, alt, title: title || null }),
  },
  rawInline: {
    read: (node, within) => ({ markdown: sourceOf(node), within }),
    write: ({ markdown }) => ({ type: "raw", value: markdown }),
  },
};

export const readObject = (...given: Parameters<Conversion<unknown>["read"]>) =>
  Iterator.from(Object.entries(CONVERSIONS))
    .map(([type, conversion]) => ({ type, props: conversion.read(...given) }))
    .find(({ props }) => props) as InlineObject;

export const writeObject = <Type extends ObjectType>({ type, props }: InlineObject<Type>, addNote: AddNote) =>
  CONVERSIONS[type].write(props, addNote);
