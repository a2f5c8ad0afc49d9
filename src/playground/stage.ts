import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { type Clock, systemClock } from "../system/clock.ts";
import { addCast, type Cast, screensOf } from "./cast.ts";
import { Disk } from "./disk.ts";
import type { Scene } from "./protocol.ts";
import { StandIn } from "./stand-in/stand-in.ts";

/** The simulated Discord and its time, kept on disk at every change. */
export class Stage {
  readonly disk: Disk;
  readonly discord: StandIn;
  readonly cast: Cast;
  readonly clock: Clock = { now: () => Date.now() + this.#offset, sleep: systemClock.sleep };
  /** Counts messages sent, edited and deleted. */
  activity = 0;
  readonly #events = new EventEmitter().setMaxListeners(0);
  #offset: number;
  #version: string = randomUUID();

  constructor(dataDir: string) {
    this.disk = new Disk(dataDir);
    const chat = this.disk.read();
    this.#offset = chat?.offset ?? 0;
    this.discord = new StandIn({
      name: "Downfall",
      clock: this.clock,
      saved: chat?.discord,
      logCalls: false,
      onChange: (message) => {
        this.activity++;
        this.disk.keepFiles(message);
        this.save();
      },
    });
    this.cast = chat?.cast ?? addCast(this.discord);
  }

  save(): void {
    const { cast, discord } = this;
    this.disk.write({ format: 1, offset: this.#offset, cast, discord: discord.save() });
    this.#version = randomUUID();
    this.#events.emit("change");
  }

  /** Time never goes back. */
  jumpTo(time: number): void {
    this.#offset += Math.max(0, time - this.clock.now());
    this.save();
  }

  /** The scene, as soon as it differs from the version that the page has. */
  async sceneAfter(version: string | null, signal: AbortSignal): Promise<Scene> {
    if (version === this.#version) await once(this.#events, "change", { signal });
    const { id, name } = this.discord.application;
    const screens = screensOf(this.discord, this.cast);
    return { version: this.#version, offset: this.#offset, bot: { id, name }, screens };
  }
}
