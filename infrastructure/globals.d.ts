/** Set by the build. Processes from different builds refuse to work together. */
declare const SCRIBE_BUILD: string;
declare const SCRIBE_VERSION: string;

declare module "*.css";
declare module "*.png" {
  /** Its name among the bundles. */
  const name: string;
  export default name;
}

interface Window {
  /** Present only in the Electron shell, where the preload puts it. */
  scribe?: import("../application/contracts/bridge.ts").DesktopBridge;
}
