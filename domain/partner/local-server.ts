// Each takes a model as `provider/id`. A server is known by the name that Settings gives it, or one like it.

const isCloudModel = (model: string): boolean => /[:-]cloud$/.test(model);

/** llama.cpp, and Ollama after it, can hold a reply to a schema. */
export const takesForms = (model: string): boolean =>
  /^(ollama|llama.?(cpp|server))\//i.test(model) && !isCloudModel(model);

/** Requests sent together wait in silence until they time out, or share one window and overfill it. */
export const servesOneAtATime = (model: string): boolean => takesForms(model) || /^lm.?studio\//i.test(model);
