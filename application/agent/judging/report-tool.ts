import { PageReport } from "../../../domain/partner/judging/report.ts";
import { tool, type Tool } from "../model/tool.ts";

export const reportTool = (run: Tool<typeof PageReport>["run"]): Tool =>
  tool({
    name: "report_page",
    description: "Report on the page, by its labels. Leave out what is empty.",
    parameters: PageReport,
    run,
  });
