import { Menu } from "@mantine/core";
import { IconChevronDown } from "@tabler/icons-react";
import { useState } from "react";
import type { Project } from "../../../domain/library/project.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useFeatures } from "../frame/context.ts";
import { PROJECT_COMMANDS } from "./library-commands.ts";

export function ProjectMenu() {
  const features = useFeatures();
  const { feed, library } = features;
  const name = useObserved(feed.project)?.name ?? "";
  const [others, setOthers] = useState<Project[]>([]);

  return (
    <Menu position="bottom-start" width={250} onOpen={() => void library.projects.others().then(setOthers)}>
      <Menu.Target>
        <button className="library-row library-project" aria-label={`Project: ${name}`}>
          <span dir="auto">{name}</span>
          <IconChevronDown size={14} aria-hidden />
        </button>
      </Menu.Target>
      <Menu.Dropdown mah="80vh" style={{ overflowY: "auto" }}>
        {PROJECT_COMMANDS.map(({ label, run }) => (
          <Menu.Item key={label} onClick={() => void run(features)}>
            {label}
          </Menu.Item>
        ))}
        {others.length > 0 && (
          <>
            <Menu.Divider />
            <Menu.Label>Switch to</Menu.Label>
          </>
        )}
        {others.map((project) => (
          <Menu.Item key={project.id} dir="auto" onClick={() => void library.projects.open(project.id)}>
            {project.name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
