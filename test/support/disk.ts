import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** It goes when the test ends. */
export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "downfall-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** `prlimit` comes with Linux. */
export const canFillDisk = spawnSync("prlimit", ["--version"]).status === 0;

/** This process's writes fail past that size of file, as on a full disk. Gives what ends that. */
export function fillDisk(bytes) {
  const limit = (size) => execFileSync("prlimit", [`--pid=${process.pid}`, `--fsize=${size}:`]);
  const makeRoom = () => void limit("unlimited");
  onTestFinished(makeRoom);
  limit(bytes);
  return makeRoom;
}
