import type { AiUse } from "../../../domain/suggestion/authorship/statement.ts";
import type { Core } from "../core.ts";

/** The statement of AI use, always of the text as it stands on the page. */
export class Authorship {
  constructor(private readonly core: Core<"host" | "projectId">) {}

  read(): Promise<AiUse | undefined> {
    return this.core.host.ask("aiUse.read", { projectId: this.core.projectId() });
  }

  async export(extension: string): Promise<void> {
    const file = await this.core.host.ask("aiUse.export", {
      projectId: this.core.projectId(),
      extension,
    });
    if (file) await this.core.host.saveFile(`Statement of AI use.${extension}`, file.base64, "export");
  }
}
