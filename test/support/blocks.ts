export const paragraph = (id, text, type = "paragraph") => ({
  id,
  type,
  props: {},
  content: [{ type: "text", text, styles: {} }],
  children: [],
});

export const heading = (id, text) => ({ ...paragraph(id, text, "heading"), props: { level: 1 } });

export function counter(prefix = "id") {
  let count = 0;
  return () => `${prefix}${String(++count).padStart(6, "0")}`;
}

/** The value of a result that has to be a success. */
export function valueOf(result) {
  if (!result.ok) throw new Error(`${result.code}: ${result.message}`);
  return result.value;
}
