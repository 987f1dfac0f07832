export function memoryWorkspaceFiles() {
  const projects = new Map();
  const attachments = new Map();
  function removeUnder(path) {
    for (const each of attachments.keys()) if (`${each}/`.startsWith(`${path}/`)) attachments.delete(each);
  }
  return {
    attachments,
    writeAttachment: async (projectId, { path, bytes }) =>
      void attachments.set(`/projects/${projectId}/${path}`, bytes),
    readAttachment: async (projectId, path) => attachments.get(`/projects/${projectId}/${path}`),
    async readOriginalRanges(projectId, folder, ranges) {
      const file = [...attachments].find(([path]) =>
        path.startsWith(`/projects/${projectId}/${folder}/`),
      )?.[1];
      return (
        file && {
          pieces: ranges.map(({ from, length }) => file.subarray(from, from + length)),
          size: file.length,
        }
      );
    },
    async originalName(projectId, folder) {
      const start = `/projects/${projectId}/${folder}/`;
      const names = [...attachments.keys()]
        .filter((path) => path.startsWith(start))
        .map((path) => path.slice(start.length));
      return names.find((name) => !name.startsWith("."));
    },
    removeAttachment: async (projectId, path) => removeUnder(`/projects/${projectId}/${path}`),
    async removeProject(projectId) {
      projects.delete(projectId);
      removeUnder(`/projects/${projectId}`);
    },
    moveAttachments(projectId, folder, toProjectId) {
      for (const [path, bytes] of Array.from(attachments)) {
        if (!path.startsWith(`/projects/${projectId}/${folder}/`)) continue;
        attachments.delete(path);
        attachments.set(path.replace(`/projects/${projectId}/`, `/projects/${toProjectId}/`), bytes);
      }
    },
    prepare(projectId) {
      if (!projects.has(projectId)) projects.set(projectId, new Map());
      return `/projects/${projectId}`;
    },
    sourceNames: (projectId) => [...projects.get(projectId).keys()],
    hasSource: (projectId, name) => projects.get(projectId)?.has(name) ?? false,
    sourceStamp: (projectId, name) => projects.get(projectId)?.get(name)?.toString(),
    writeSource: async (projectId, name, bytes) => void projects.get(projectId).set(name, bytes),
    readSource: async (projectId, name) => projects.get(projectId).get(name),
    renameSource(projectId, name, newName) {
      const bytes = projects.get(projectId).get(name);
      projects.get(projectId).delete(name);
      projects.get(projectId).set(newName, bytes);
    },
    removeSource: async (projectId, name) => void projects.get(projectId).delete(name),
  };
}
