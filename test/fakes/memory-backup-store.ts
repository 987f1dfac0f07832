import { ok } from "../../domain/result.ts";

export function memoryBackupStore() {
  let backups = [];
  let sequence = 0;
  return {
    folder: "backups",
    recordedFiles: async () => [],
    list: async () => backups,
    async create(reason, createdAt) {
      backups = [{ name: `backup-${++sequence}`, sequence, createdAt, reason, bytes: 1 }, ...backups];
      return ok(backups[0]);
    },
    async verify(name) {
      const exists = backups.some((backup) => backup.name === name);
      return { database: exists, files: exists };
    },
    async remove(name) {
      backups = backups.filter((backup) => backup.name !== name);
    },
  };
}
