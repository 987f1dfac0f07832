import { Group, NumberInput, Textarea } from "@mantine/core";
import { IconArrowDown, IconArrowUp, IconTrash } from "@tabler/icons-react";
import { limitPassed } from "../../../../domain/partner/workflow/goal-edit.ts";
import {
  Brief,
  BRIEF_LABELS,
  MAX_SECTIONS,
  Section,
  type Outline,
} from "../../../../domain/partner/workflow/goal.ts";
import { PlainButton } from "../../controls/actions.tsx";
import { IconButton } from "../../controls/icon-button.tsx";

const NEW_SECTION: Section = { title: "", job: "", keyPoints: [], sources: [], words: 500 };
const SECTION_LABELS = { title: "Title", job: "Job", keyPoints: "Key points", sources: "Sources" };

interface FormProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** A text field for each label. A list is edited as one item to a line. */
function Fields<Name extends string, Value extends Record<Name, string | string[]>>(
  props: FormProps<Value> & { labels: Record<Name, string> },
) {
  const { labels, value, onChange } = props;
  return (Object.keys(labels) as Name[]).map((name) => {
    const isList = Array.isArray(value[name]);
    return (
      <Textarea
        key={name}
        label={labels[name]}
        placeholder={isList ? "One to a line" : undefined}
        size="xs"
        dir="auto"
        autosize
        error={limitPassed(value[name])}
        value={[value[name]].flat().join("\n")}
        onChange={({ target }) =>
          onChange({ ...value, [name]: isList ? target.value.split("\n") : target.value })
        }
      />
    );
  });
}

export const BriefForm = (props: FormProps<Brief>) => <Fields labels={BRIEF_LABELS} {...props} />;

export function OutlineForm({ value: outline, onChange }: FormProps<Outline>) {
  const swap = (a: number, b: number) => onChange(outline.with(a, outline[b]!).with(b, outline[a]!));
  return (
    <>
      {outline.map((section, index) => (
        <fieldset key={index} className="plan" aria-label={`Section ${index + 1}`}>
          <Fields
            labels={SECTION_LABELS}
            value={section}
            onChange={(changed) => onChange(outline.with(index, changed))}
          />
          <Group gap={0} align="end">
            <NumberInput
              label="Words"
              size="xs"
              w={96}
              mr="auto"
              step={100}
              min={0}
              max={Section.shape.words.maxValue ?? undefined}
              clampBehavior="strict"
              allowDecimal={false}
              value={section.words || ""}
              onChange={(words) => onChange(outline.with(index, { ...section, words: Number(words) }))}
            />
            {index > 0 && (
              <IconButton label="Move up" icon={IconArrowUp} onClick={() => swap(index, index - 1)} />
            )}
            {index < outline.length - 1 && (
              <IconButton label="Move down" icon={IconArrowDown} onClick={() => swap(index, index + 1)} />
            )}
            {outline.length > 1 && (
              <IconButton
                label="Remove this section"
                icon={IconTrash}
                onClick={() => onChange(outline.toSpliced(index, 1))}
              />
            )}
          </Group>
        </fieldset>
      ))}
      <PlainButton
        disabled={outline.length >= MAX_SECTIONS}
        onClick={() => onChange([...outline, NEW_SECTION])}
      >
        Add a section
      </PlainButton>
    </>
  );
}
