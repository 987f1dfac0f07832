import { z } from "zod";

export const WordTarget = z.int().positive();

/** Null clears a field, and a field that is left out stays as it is. */
export type DetailChanges<Details> = { [Name in keyof Details]?: Details[Name] | null };

/** The schemas of what the writer says about a document, a source or a project. Every field is optional. */
export function defineDetails<Fields extends Record<string, z.ZodType>>(fields: Fields) {
  type Details = { [Name in keyof Fields]?: z.infer<Fields[Name]> };
  const each = (wrap: (field: z.ZodType) => z.ZodType) =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, wrap(field)]));
  return {
    // A field or a value from a later Scribe must not keep a project from opening. Format 1 had no details.
    stored: z
      .looseObject(each((field) => field.optional().catch(undefined)))
      .default({}) as z.ZodType<Details>,
    changes: z.strictObject(each((field) => field.nullish())) as z.ZodType<DetailChanges<Details>>,
  };
}

/** Fields that this version does not know are kept. */
export function withDetails<Owner extends { details: object }>(
  owner: Owner,
  changes: DetailChanges<Owner["details"]>,
): Owner {
  const details: Record<string, unknown> = { ...owner.details };
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) delete details[name];
    else if (value !== undefined) details[name] = value;
  }
  return { ...owner, details };
}
