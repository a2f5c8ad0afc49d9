import * as fs from "node:fs";
import { join } from "node:path";
import type { SavedCast } from "./cast.ts";
import type { Member } from "./members/member.ts";
import type { Message } from "./stand-in/stand-in.ts";
import type { Saved } from "./stand-in/world.ts";

export interface Chat {
  readonly format: 1;
  readonly offset: number;
  readonly cast: SavedCast;
  readonly members?: Member[];
  readonly discord: Saved;
}

/** The chat's folder. Writes are synchronous, so the bot is never told of a message not kept. */
export class Disk {
  readonly #chat: string;
  readonly #files: string;

  constructor(dataDir: string) {
    this.#chat = join(dataDir, "chat", "chat.json");
    this.#files = join(dataDir, "chat", "files");
    fs.mkdirSync(this.#files, { recursive: true, mode: 0o700 });
  }

  read(): Chat | undefined {
    if (!fs.existsSync(this.#chat)) return undefined;
    try {
      const chat: Chat = JSON.parse(fs.readFileSync(this.#chat, "utf8"));
      if (chat.format === 1 && chat.cast && chat.discord) return chat;
      throw new Error("its format is unknown");
    } catch (cause) {
      const cure = "Move its data folder away to start afresh, or choose another with --data.";
      throw new Error(`${this.#chat} cannot be read. ${cure}`, { cause });
    }
  }

  /** By renaming, so that a process killed halfway leaves the old chat whole. */
  write(chat: Chat): void {
    fs.writeFileSync(`${this.#chat}.new`, JSON.stringify(chat));
    fs.renameSync(`${this.#chat}.new`, this.#chat);
  }

  keepFiles({ attachments }: Message): void {
    for (const { id, bytes } of attachments) {
      if (!fs.existsSync(this.pathOf(id))) fs.writeFileSync(this.pathOf(id), bytes);
    }
  }

  /** Removes the files that no message has any more. */
  tidy({ messages }: Saved): void {
    const used = new Set(messages.flatMap(({ attachments }) => attachments.map(({ id }) => id)));
    for (const id of fs.readdirSync(this.#files)) if (!used.has(id)) fs.rmSync(this.pathOf(id));
  }

  pathOf(fileId: string): string {
    return join(this.#files, fileId);
  }
}
