export const IPC = {
  connect: "scribe:connect",
  frame: "scribe:frame",
  pickFiles: "scribe:pick-files",
  offerFile: "scribe:offer-file",
  saveFile: "scribe:save-file",
  showMenu: "scribe:show-menu",
  menuChoice: "scribe:menu-choice",
};
