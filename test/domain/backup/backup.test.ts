import { outlived } from "../../../domain/backup/backup.ts";
import { DAY_MS, HOUR_MS } from "../../../domain/time.ts";

describe("backup rotation", () => {
  it("reaches back seven weeks with few backups, and spares one that was asked for", () => {
    let backups = [];
    for (let hour = 0; hour < 24 * 200; hour++) {
      backups = [{ createdAt: hour * HOUR_MS, reason: hour === 5 ? "requested" : "automatic" }, ...backups];
      const gone = outlived(backups);
      backups = backups.filter((backup) => !gone.includes(backup));
    }
    expect(backups.length).toBeLessThanOrEqual(20);
    expect(backups.at(-1).reason).toBe("requested");
    expect(backups[0].createdAt - backups.at(-2).createdAt).toBeGreaterThan(42 * DAY_MS);
  });
});
