import type { Command } from "../../player/command.ts";
import { createEvent } from "./create.ts";
import { join, leave } from "./entering.ts";
import { exportEvent, list, standings } from "./following.ts";
import { cancel, remove, start } from "./running.ts";

export const EVENT_COMMANDS: readonly Command[] = [
  ...[createEvent, list, join, leave, standings],
  ...[start, cancel, exportEvent, remove],
];
