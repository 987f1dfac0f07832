import { Anchor, Button, type ButtonProps } from "@mantine/core";
import type { ComponentProps } from "react";

type ActionProps = ButtonProps & Omit<ComponentProps<"button">, keyof ButtonProps>;

/** A button on a card or in a row. */
export const Action = (props: ActionProps) => <Button size="compact-sm" fz="xs" variant="light" {...props} />;

export const QuietAction = (props: ActionProps) => (
  <Action variant="subtle" color="gray" c="dimmed" {...props} />
);

/** A small outlined button, for what is not the main thing to do. */
export const PlainButton = (props: ActionProps) => <Button size="xs" variant="default" {...props} />;

/** A button in the run of a sentence. */
export const TextAction = (props: { onClick: () => void; children: string }) => (
  <Anchor component="button" inherit underline="always" {...props} />
);
