// Doing what the page asks.

import type { Host } from "../host/host.ts";
import { DAY, HOUR } from "../system/time.ts";
import type { Action, Result } from "./protocol.ts";
import type { Stage } from "./stage.ts";
import { menusOf, type Outcome } from "./stand-in/stand-in.ts";
import { found, Impossible } from "./stand-in/world.ts";

/** One action at a time: a jump in time would make an interaction under way miss its deadline. */
export function performer(stage: Stage, host: Host): (action: Action) => Promise<Result> {
  let queue: Promise<unknown> = Promise.resolve();
  return (action) => {
    const result = queue.then(() => perform(stage, host, action));
    queue = result.catch(() => {});
    return result.catch((error: unknown) => {
      if (error instanceof Impossible) return { problem: error.message };
      throw error;
    });
  };
}

async function perform(stage: Stage, host: Host, action: Action): Promise<Result> {
  if (action.kind === "skip") return skip(stage, host, action.to);
  const { discord } = stage;
  const user = discord.user(action.userId);
  switch (action.kind) {
    case "run":
    case "autocomplete": {
      const place = discord.place(action.placeId);
      return report(await user[action.kind](action.command, action.values, place));
    }
    case "dms":
      if (action.open) user.openDms();
      else user.closeDms();
      stage.save();
      return {};
    case "locale":
      user.locale = action.locale;
      stage.save();
      return {};
  }

  const message = found(discord.message(action.messageId), "such message any more");
  switch (action.kind) {
    case "press":
      return report(await user.press(message, (it) => it.custom_id === action.customId));
    case "pick": {
      const menu = menusOf(message).find((it) => it.custom_id === action.customId);
      const option = menu?.options.find((it) => it.value === action.value);
      return report(await user.pick(message, (it) => it === option));
    }
    case "dismiss":
      if (message.onlyFor !== user.id) throw new Impossible("That is not yours to dismiss.");
      discord.deleteMessage(message);
      return {};
  }
}

function report({ failure, choices }: Outcome): Result {
  return failure ? { problem: `This interaction failed: ${failure}` } : { choices };
}

/** Stops for a sweep at each time that is due, or the bot would take the jump for an outage. */
async function skip(stage: Stage, host: Host, to: "hour" | "day" | "due"): Promise<Result> {
  await host.idle();
  const before = stage.activity;
  const end = stage.clock.now() + { hour: HOUR, day: DAY, due: Infinity }[to];
  let swept: number | undefined;
  while (to !== "due" || stage.activity === before) {
    const due = await host.nextDue();
    if (due === undefined || due > end || due === swept) break;
    stage.jumpTo(due);
    await host.sweep();
    await host.idle();
    swept = due;
  }
  if (to !== "due") stage.jumpTo(end);
  else if (swept === undefined) return { problem: "Nothing is due. Start a game first." };
  return {};
}
