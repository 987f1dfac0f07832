import { Command, InvalidArgumentError, Option } from "commander";
import { inUseBy } from "../../application/host/folder-lock.ts";
import { messageOf } from "../../domain/result.ts";
import { checkerStatus, installChecker, removeChecker } from "./checker-commands.ts";
import type { CommandPorts, CommonOptions } from "./context.ts";
import { backUp, doctor, restore } from "./data-commands.ts";
import { DEFAULT_PORT, openApp } from "./open-command.ts";
import { recognise } from "./recognise-command.ts";
import { search } from "./search-command.ts";
import { check, review } from "./suggestion-commands.ts";
import { printFailure, printWarning, watchOutput } from "./terminal.ts";
import { addSources, exportDocuments, importDocuments, stateAiUse } from "./transfer-commands.ts";

const HEADING_LEVELS = ["1", "2", "3", "4", "5", "6"];

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

/** An unset shell variable would otherwise make the current folder the data folder. */
function parseFolder(text: string): string {
  if (!text) throw new InvalidArgumentError("Give a folder.");
  return text;
}

export function createProgram(version: string, portsFor: (options: CommonOptions) => CommandPorts): Command {
  /** Whatever a command does, the child processes are stopped and a failure is one line. */
  function action<Options extends CommonOptions, Argument>(
    run: (ports: CommandPorts, options: Options, argument: Argument) => Promise<void>,
  ) {
    return async function (this: Command) {
      const options = this.optsWithGlobals() as Options;
      let ports: CommandPorts | undefined;
      try {
        ports = portsFor(options);
        ports.host.notices.subscribe(
          (notice) => notice.type === "host.alert" && printWarning(notice.message),
        );
        // Opening the app deals with an owner in its own way: it goes to it.
        const owner = this.name() === "open" ? undefined : ports.lock.acquire({ kind: "command" })?.heldBy;
        if (owner) throw new Error(inUseBy(owner));
        await run(ports, options, this.processedArgs[0] as Argument);
      } catch (error) {
        printFailure(messageOf(error));
      } finally {
        await ports?.host.stop();
        ports?.lock.release();
      }
    };
  }

  watchOutput();
  const program = new Command("scribe")
    .description("Long-form writing from sources, with a partner that reads along and never edits.")
    .version(version)
    .configureOutput({ outputError: (text) => printWarning(text.replace(/^error: /, "").trim()) })
    .configureHelp({ showGlobalOptions: true })
    .option("--data-dir <dir>", "the folder that holds your work", parseFolder)
    .option("--project <name>", "the project to use (default: the one last open)");

  program
    .command("open", { isDefault: true })
    .description("open the app (the default command)")
    .option("--browser", "open in your browser instead of a desktop window")
    .option("--port <n>", "the browser shell's port; 0 picks a free one", parsePort, DEFAULT_PORT)
    .option("--no-open", "print the link without opening it")
    // As the default, it is handed every word that is not a command.
    .allowExcessArguments()
    .hook("preAction", ({ args: [word] }) => {
      if (word !== undefined) program.error(`There is no command "${word}". "scribe --help" lists them.`);
    })
    .action(action(openApp));
  program
    .command("import <file...>")
    .description("add documents, or folders of them: Markdown, text, Word, HTML or EPUB")
    .addOption(
      new Option("--split <level>", "start a document at each heading of this level or above").choices(
        HEADING_LEVELS,
      ),
    )
    .action(action(importDocuments));
  program
    .command("add-source <file...>")
    .description(
      "add sources, or folders of them: PDF, EPUB, Word, HTML, Markdown, text or pictures of pages",
    )
    .action(action(addSources));
  program
    .command("recognise")
    .description("go on recognising the text of scans that were left unfinished")
    .action(action(recognise));
  program
    .command("export [title]")
    .description("write the open document, or a named one, to a file")
    .requiredOption("--to <file>", "where to write; .md, .docx, .html or .pdf selects the format")
    .option("--all", "export the whole project")
    .addOption(
      new Option("--original", "write the file that it was imported from, unchanged").conflicts("all"),
    )
    .action(action(exportDocuments));
  program
    .command("review")
    .description("run the partner until it rests, then print the open suggestions")
    .option("--all", "read everything that is unread, not only what changed")
    .option("--json", "print JSON")
    .action(action(review));
  program
    .command("check")
    .description(
      "check quotations, figures and names against the sources, and use the on-device checker if it is installed",
    )
    .option("--totals", "also print the words quoted from each source")
    .option("--json", "print JSON")
    .action(action(check));
  const checker = program
    .command("checker")
    .description("install or remove the on-device checker, which searches and checks by meaning");
  checker
    .command("install")
    .description("download its models, or go on with a download that was cut short")
    .option("--from <dir>", "copy them from a folder instead", parseFolder)
    .action(action(installChecker));
  checker.command("remove").description("delete its models").action(action(removeChecker));
  checker
    .command("status")
    .description("say whether it is installed, and its size")
    .option("--json", "print JSON")
    .action(action(checkerStatus));
  program
    .command("search <query...>")
    .description("print the source passages that match best, or the draft's if no source has any")
    .option("--draft", "search the draft only")
    .option("--json", "print JSON")
    .action(action(search));
  program
    .command("ai-use")
    .description("print the statement of AI use: the accepted wording that is still in the text")
    .option("--to <file>", "write it to a file instead; the extension selects the format")
    .action(action(stateAiUse));
  program
    .command("doctor")
    .description("verify the data folder and report on it")
    .option("--repair", "make a backup, then rebuild whatever can be rebuilt")
    .option("--json", "print JSON")
    .action(action(doctor));
  program.command("backup").description("make a verified backup now").action(action(backUp));
  program
    .command("restore [backup]")
    .description("set the database aside and go back to a backup (default: the newest good one)")
    .option("--list", "list the backups instead")
    .option("--empty", "start afresh instead")
    .action(action(restore));
  return program;
}
