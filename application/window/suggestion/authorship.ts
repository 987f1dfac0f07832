import type { AiUse } from "../../../domain/suggestion/authorship/statement.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { Alerts } from "../alerts.ts";
import type { ActiveDocument } from "../manuscript/active-document.ts";

/** The statement of AI use, always of the text as it stands on the page. */
export class Authorship {
  constructor(
    private readonly bridge: DesktopBridge,
    private readonly activeDocument: ActiveDocument,
    private readonly alerts: Alerts,
    private readonly projectId: () => string,
  ) {}

  async read(): Promise<AiUse | undefined> {
    if (!(await this.activeDocument.flush())) return undefined;
    return this.alerts.unwrap(await this.bridge.call("aiUse.read", { projectId: this.projectId() }));
  }

  async export(extension: string): Promise<void> {
    if (!(await this.activeDocument.flush())) return;
    const file = this.alerts.unwrap(
      await this.bridge.call("aiUse.export", { projectId: this.projectId(), extension }),
    );
    if (file)
      this.alerts.unwrap(
        await this.bridge.saveFile(`Statement of AI use.${extension}`, file.base64, "export"),
      );
  }
}
