// What a member has to do. They know only the messages that they can see, and act as a user does.
import { ButtonStyle } from "discord-api-types/v10";
import { DAY, SECOND } from "../../system/time.ts";
import type { Button, Menu } from "../stand-in/message-form.ts";
import {
  buttonsOf,
  type Message,
  menusOf,
  type Outcome,
  type Place,
  type User,
} from "../stand-in/stand-in.ts";
import { byAppeal } from "./choice.ts";
import type { Member } from "./member.ts";

/** Among themselves they take their time, so that there are games to watch. */
const THINKING = 5 * SECOND;
/** In an event, someone may be waiting for the next round. */
const HURRIED = SECOND;

export interface Task {
  /** The same until the task is done. */
  readonly key: string;
  /** 0 if a person is waiting for it. */
  readonly readyAt: number;
  run(): Promise<unknown>;
}

export interface Surroundings {
  readonly member: Member;
  readonly user: User;
  readonly people: readonly User[];
  readonly channels: readonly Place[];
  readonly now: number;
  /** Gives an outcome once its reply is in, even if that was deferred. */
  settled(outcome: Promise<Outcome>): Promise<Outcome>;
}

export function tasksOf(around: Surroundings): Task[] {
  const { user, member, channels } = around;
  const cards = channels
    .flatMap((channel) => user.sees(channel))
    .filter(({ id }) => !member.answered.includes(id));
  return [
    ...user.sees(user.dm).flatMap((board) => turnOn(board, around) ?? rematchOn(board, user) ?? []),
    ...cards.flatMap((card) => answerTo(card, around) ?? []),
    ...lobbyVisit(around),
  ];
}

/** A stop, then the button that plays it. A board left at its preview has a menu too. */
function turnOn(board: Message, { user, people, settled }: Surroundings): Task | undefined {
  const menu = menusOf(board).find(named("preview"));
  if (!menu) return undefined;
  const isAwaited = people.some(({ name }) => board.content.includes(name));
  const isInEvent = board.content.includes("🏆");
  return {
    key: `turn ${menu.custom_id}`,
    readyAt: isAwaited ? 0 : board.sentAt + (isInEvent ? HURRIED : THINKING),
    async run() {
      const [best] = menu.options.toSorted(byAppeal);
      const { message: preview } = await settled(user.pick(board, (stop) => stop === best));
      return user.press(preview, named("play"));
    },
  };
}

function rematchOn(board: Message, user: User): Task | undefined {
  if (!buttonsOf(board).some(named("decline-rematch"))) return undefined;
  return { key: `rematch ${board.id}`, readyAt: 0, run: () => user.press(board, named("rematch")) };
}

function answerTo(card: Message, around: Surroundings): Task | undefined {
  const { user, member } = around;
  const readyAt = whenToAnswer(card, around);
  if (readyAt === undefined) return undefined;
  return {
    key: `card ${card.id} ${user.id}`,
    readyAt,
    async run() {
      const { failure } = await user.press(card, isGreen);
      if (!failure) member.answered.push(card.id);
    },
  };
}

function whenToAnswer(card: Message, { user, people }: Surroundings): number | undefined {
  const green = buttonsOf(card).find(isGreen);
  if (green && named("event-join")(green)) return 0;
  if (!green || !named("accept")(green)) return undefined;
  const [challenger, invited] = card.content.match(/(?<=<@)\d+/g) ?? [];
  if (invited) return invited === user.id ? 0 : undefined;
  // A person's open challenge is left for a moment, in case it was meant for the other player.
  return people.some(({ id }) => id === challenger) ? card.sentAt + THINKING : undefined;
}

/** Once a day and no more, so that a jump in time has an end. */
function lobbyVisit({ member, user, channels, now }: Surroundings): Task[] {
  const today = Math.floor(now / DAY);
  if (member.lobbyDay === today) return [];
  const run = async (): Promise<void> => {
    const { failure } = await user.run("downfall play", {}, channels[0]);
    if (!failure) member.lobbyDay = today;
  };
  return [{ key: `lobby ${user.id}`, readyAt: today * DAY, run }];
}

function isGreen({ style }: Button): boolean {
  return style === ButtonStyle.Success;
}

/** Controls are never renamed, whereas their labels change with the language. */
export function named(name: string): (control: Button | Menu) => boolean {
  return ({ custom_id }) => custom_id?.startsWith(`${name}:`) ?? false;
}
