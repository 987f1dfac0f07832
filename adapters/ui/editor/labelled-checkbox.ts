import { defaultBlockSpecs } from "@blocknote/core";

const { checkListItem } = defaultBlockSpecs;

/** BlockNote's item, whose box has no name for a screen reader to say. */
export const labelledCheckListItem: typeof checkListItem = {
  ...checkListItem,
  implementation: {
    ...checkListItem.implementation,
    render(...parameters) {
      const rendered = checkListItem.implementation.render!.apply(this, parameters);
      rendered.dom.querySelector("input")?.setAttribute("aria-label", "Done");
      return rendered;
    },
  },
};
