import * as fs from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DiskError } from "../host/disk-error.ts";
import type { SavedCast } from "./cast.ts";
import type { Member } from "./members/member.ts";
import type { Message } from "./stand-in/stand-in.ts";
import type { Saved } from "./stand-in/world.ts";

export interface Chat {
  readonly format: 1;
  readonly offset: number;
  readonly cast: SavedCast;
  readonly members?: Member[];
  readonly operators?: string[];
  readonly discord: Saved;
}

/**
 * The chat's folder. Writes are synchronous, so a message is kept before the bot is told of it.
 * What the disk refuses stays in memory, where the page still finds it, until a later write.
 */
export class Disk {
  readonly #chat: string;
  readonly #files: string;
  readonly #dataDir: string;
  readonly #unwritten = new Map<string, string | Uint8Array>();

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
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

  write(chat: Chat): void {
    const wasBehind = this.#unwritten.delete(this.#chat);
    // It goes last, so that the chat on disk names no file that is missing.
    this.#unwritten.set(this.#chat, JSON.stringify(chat));
    const error = this.catchUp();
    if (error && !wasBehind) console.error(error.message);
  }

  /** By renaming, so that a kill or a full disk leaves no file empty or cut short. */
  catchUp(): DiskError | undefined {
    try {
      for (const [path, content] of this.#unwritten) {
        fs.writeFileSync(`${path}.new`, content);
        fs.renameSync(`${path}.new`, path);
        this.#unwritten.delete(path);
      }
      return undefined;
    } catch (error) {
      return new DiskError(this.#dataDir, error);
    }
  }

  /** They are written with the chat. */
  keepFiles({ attachments }: Message): void {
    for (const { id, bytes } of attachments) {
      if (!fs.existsSync(this.#pathOf(id))) this.#unwritten.set(this.#pathOf(id), bytes);
    }
  }

  async readFile(id: string): Promise<string | Uint8Array> {
    return this.#unwritten.get(this.#pathOf(id)) ?? readFile(this.#pathOf(id));
  }

  /** Removes the files that no message has any more. */
  tidy({ messages }: Saved): void {
    const used = new Set(messages.flatMap(({ attachments }) => attachments.map(({ id }) => id)));
    for (const id of fs.readdirSync(this.#files)) if (!used.has(id)) fs.rmSync(this.#pathOf(id));
  }

  #pathOf(fileId: string): string {
    return join(this.#files, fileId);
  }
}
