import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { type Clock, systemClock } from "../system/clock.ts";
import { type Cast, castOf, rolesOf, screensOf } from "./cast.ts";
import { Disk } from "./disk.ts";
import type { Member } from "./members/member.ts";
import type { Scene } from "./protocol.ts";
import { type Message, StandIn } from "./stand-in/stand-in.ts";

/** The simulated Discord and its time, kept on disk at every change. */
export class Stage {
  readonly disk: Disk;
  readonly discord: StandIn;
  readonly cast: Cast;
  readonly members: Member[];
  /** The running bot has this very list, so a change to it counts at once. */
  readonly operators: string[];
  readonly clock: Clock = { ...systemClock, now: () => Date.now() + this.#offset };
  /** Counts the messages sent, edited and deleted that the page shows. */
  activity = 0;
  readonly #events = new EventEmitter().setMaxListeners(0);
  #offset: number;
  #version: string = randomUUID();

  constructor(dataDir: string) {
    this.disk = new Disk(dataDir);
    const chat = this.disk.read();
    this.#offset = chat?.offset ?? 0;
    this.members = chat?.members ?? [];
    this.discord = new StandIn({
      name: "Downfall",
      clock: this.clock,
      saved: chat?.discord,
      logCalls: false,
      onChange: (message) => this.#keep(message),
    });
    this.cast = castOf(this.discord, chat?.cast);
    this.operators = chat?.operators ?? [this.cast.moderator];
  }

  /** Saves a change that the page does not show. */
  save(): void {
    const { cast, members, operators } = this;
    const discord = this.discord.save();
    this.disk.write({ format: 1, offset: this.#offset, cast, members, operators, discord });
    this.#events.emit("saved");
  }

  /** Saves a change, and tells the page. */
  publish(): void {
    this.save();
    this.#version = randomUUID();
    this.#events.emit("published");
  }

  onSave(listener: () => void): void {
    this.#events.on("saved", listener);
  }

  /** Time never goes back. */
  jumpTo(time: number): void {
    this.#offset += Math.max(0, time - this.clock.now());
    this.publish();
  }

  /** The scene, as soon as it differs from the version that the page has. */
  async sceneAfter(version: string | null, signal: AbortSignal): Promise<Scene> {
    if (version === this.#version) await once(this.#events, "published", { signal });
    const { discord } = this;
    return {
      version: this.#version,
      offset: this.#offset,
      bot: { id: discord.application.id, name: discord.application.name },
      members: this.members.map(({ id, isHere }) => ({ id, isHere, name: discord.user(id).name })),
      roles: rolesOf(discord, this.cast),
      screens: screensOf(discord, this.cast, {
        hasMembers: this.members.some(({ isHere }) => isHere),
        isOperator: this.operators.includes(this.cast.moderator),
      }),
    };
  }

  #keep(message: Message): void {
    const reader = message.onlyFor ?? this.discord.place(message.channelId).recipient;
    if (this.members.some(({ id }) => id === reader)) {
      this.save();
    } else {
      this.activity++;
      this.disk.keepFiles(message);
      this.publish();
    }
  }
}
