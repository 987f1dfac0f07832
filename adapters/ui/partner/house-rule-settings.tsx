import { Input } from "@mantine/core";
import { ListEditor } from "../library/list-editor.tsx";

export function HouseRuleSettings() {
  return (
    <>
      <Input.Label labelElement="div">This project’s house rules</Input.Label>
      <Input.Description mb={6}>
        The partner is reminded of these each time it reads. A reason that you give for dismissing a
        suggestion is added here. Of a very long list, about the top 400 words are sent.
      </Input.Description>
      <ListEditor list="houseRules" noun="house rule" placeholder="Leave dialect in dialogue alone" />
    </>
  );
}
