import { statSync } from "node:fs";
import { join } from "node:path";
import { prepareDataFolder } from "../../../adapters/filesystem/data-folder.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const onLinux = process.platform === "linux" ? it : it.skip;

describe("the data folder", () => {
  const { XDG_CONFIG_HOME = "" } = process.env;
  afterEach(() => void Object.assign(process.env, { XDG_CONFIG_HOME }));

  onLinux("is Electron's userData unless another is chosen, and only its user can look inside", () => {
    const home = (process.env.XDG_CONFIG_HOME = temporaryFolder());
    const { root, pi } = prepareDataFolder(undefined);
    expect([root, pi]).toEqual([join(home, "Scribe"), join(home, "Scribe", "pi")]);
    expect(statSync(root).mode & 0o777).toBe(0o700);
    expect(prepareDataFolder(join(home, "other")).root).toBe(join(home, "other"));
  });
});
