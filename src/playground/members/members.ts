import type { Host } from "../../host/host.ts";
import { MINUTE } from "../../system/time.ts";
import { channelsOf, peopleOf } from "../cast.ts";
import type { Stage } from "../stage.ts";
import type { Outcome } from "../stand-in/stand-in.ts";
import { Impossible } from "../stand-in/world.ts";
import { wordsIn } from "../words/languages.ts";
import { type Task, tasksOf } from "./tasks.ts";

/** A task that is still there once it has been tried is left alone for this long. */
const RETRY_AFTER = MINUTE;

/** The simulated members: who is here, and when each does what they have to. */
export class Members {
  readonly #stage: Stage;
  readonly #host: Pick<Host, "idle">;
  readonly #triedAt = new Map<string, number>();
  #isCatchingUp = false;

  constructor(stage: Stage, host: Pick<Host, "idle">) {
    this.#stage = stage;
    this.#host = host;
  }

  /** Has this many here. One who comes back is the same user, with the same games. */
  bring(count: number, locale: string): void {
    const { members, discord } = this.#stage;
    while (members.length < count) {
      const { id } = discord.addUser(wordsIn(locale).members.name({ number: members.length + 1 }));
      members.push({ id, isHere: true, answered: [] });
    }
    for (const [index, member] of members.entries()) member.isHere = index < count;
    this.#stage.publish();
  }

  /** Does the most pressing task, if it is ready. */
  async step(): Promise<void> {
    const [task] = this.#tasks();
    if (!task) this.#isCatchingUp = false;
    else if (this.#isCatchingUp || task.readyAt <= this.#stage.clock.now()) await this.#run(task);
  }

  /**
   * Before time jumps, each does what is waiting, so that none runs out of time. The turns that
   * they would have played during the jump follow it, without pauses.
   */
  async prepareForJump(): Promise<void> {
    for (const { key } of this.#tasks()) {
      const task = this.#tasks().find((it) => it.key === key);
      if (task) await this.#run(task);
    }
    this.#isCatchingUp = true;
  }

  #tasks(): Task[] {
    const { discord, cast, members, clock } = this.#stage;
    const now = clock.now();
    for (const [key, at] of this.#triedAt) if (at + RETRY_AFTER <= now) this.#triedAt.delete(key);
    const around = {
      now,
      people: peopleOf(discord, cast),
      channels: channelsOf(discord, cast),
      settled: (outcome: Promise<Outcome>) => outcome.finally(this.#host.idle),
    };
    return members
      .filter(({ isHere }) => isHere)
      .flatMap((member) => tasksOf({ ...around, member, user: discord.user(member.id) }))
      .filter(({ key }) => !this.#triedAt.has(key))
      .sort((a, b) => a.readyAt - b.readyAt);
  }

  async #run(task: Task): Promise<void> {
    this.#triedAt.set(task.key, this.#stage.clock.now());
    await task.run().catch((error: unknown) => {
      // The game ended or moved on between their two taps.
      if (!(error instanceof Impossible)) throw error;
    });
    await this.#host.idle();
    this.#dismissAnswers();
    this.#stage.save();
  }

  /** Their boards come by DM, so they have no use for private answers, which would pile up. */
  #dismissAnswers(): void {
    const { discord, cast, members } = this.#stage;
    for (const user of members.map(({ id }) => discord.user(id))) {
      const seen = [user.dm, ...channelsOf(discord, cast)].flatMap((place) => user.sees(place));
      for (const message of seen) if (message.onlyFor) discord.deleteMessage(message);
    }
  }
}
