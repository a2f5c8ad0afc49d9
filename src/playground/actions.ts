// Doing what the page asks.
import type { Host } from "../host/host.ts";
import { DAY, HOUR } from "../system/time.ts";
import type { Skip } from "./limits.ts";
import type { Members } from "./members/members.ts";
import type { Action, Result } from "./protocol.ts";
import type { Stage } from "./stage.ts";
import { pickersOf } from "./stand-in/pickers.ts";
import { linksOn, menusOf, type Outcome, type User } from "./stand-in/stand-in.ts";
import { found, Impossible } from "./stand-in/world.ts";
import { wordsIn } from "./words/languages.ts";

interface Parts {
  readonly stage: Stage;
  readonly host: Host;
  readonly members: Members;
}

type UsersAction = Extract<Action, { userId: string }>;

export async function perform(parts: Parts, action: Action): Promise<Result> {
  if ("userId" in action) return performOrRefuse(parts.stage, action);
  const { locale = "en-US" } = action;
  if (action.kind === "skip") {
    return (await skip(parts, action.to)) ? {} : { problem: wordsIn(locale).time.nothingDue };
  }
  parts.members.bring(action.count, locale);
  return {};
}

async function performOrRefuse(stage: Stage, action: UsersAction): Promise<Result> {
  let user: User | undefined;
  try {
    user = stage.discord.user(action.userId);
    return await performAs(user, stage, action);
  } catch (error) {
    if (!(error instanceof Impossible)) throw error;
    return { problem: wordsIn(user?.locale ?? "en-US").impossible({ reason: error.message }) };
  }
}

async function performAs(user: User, stage: Stage, action: UsersAction): Promise<Result> {
  const { discord, cast } = stage;
  const report = ({ failure, choices, messages }: Outcome): Result =>
    failure
      ? { problem: wordsIn(user.locale).failed({ reason: failure }) }
      : { choices, link: messages.flatMap(linksOn)[0]?.url };
  switch (action.kind) {
    case "run":
    case "autocomplete": {
      const place = discord.place(action.placeId);
      return report(await user[action.kind](action.command, action.values, place));
    }
    case "dms":
      if (action.open) user.openDms();
      else user.closeDms();
      stage.publish();
      return {};
    case "nickname": {
      const nickname = wordsIn(user.locale).nickname[user.id === cast.one ? "one" : "two"];
      discord.setNickname(discord.place(cast.server), user, action.isOn ? nickname : undefined);
      stage.publish();
      return {};
    }
    case "operator":
      if (user.id !== cast.moderator)
        throw new Impossible("Only the moderator can be an operator.");
      stage.operators.length = 0;
      if (action.isOn) stage.operators.push(user.id);
      stage.publish();
      return {};
    case "locale":
      user.locale = action.locale;
      // The server is theirs, and has their language.
      if (user.id === cast.moderator) discord.setLocale(discord.place(cast.server), action.locale);
      stage.publish();
      return {};
  }

  const message = found(discord.message(action.messageId), "such message any more");
  switch (action.kind) {
    case "press":
      return report(await user.press(message, (it) => it.custom_id === action.customId));
    case "pick": {
      const picker = pickersOf(message).find((it) => it.custom_id === action.customId);
      if (picker) return report(await user.select(message, picker.custom_id, { id: action.value }));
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

/**
 * Stops for a sweep at each time that is due, or the bot would take the jump for an outage. Tells
 * whether time has moved.
 */
async function skip({ stage, host, members }: Parts, to: Skip): Promise<boolean> {
  await host.idle();
  const now = stage.clock.now();
  const end = now + { hour: HOUR, day: DAY, midnight: DAY - (now % DAY), due: Infinity }[to];
  let swept: number | undefined;
  for (;;) {
    await members.prepareForJump();
    const before = stage.activity;
    const due = await host.nextDue();
    if (due === undefined || due > end || due === swept) break;
    stage.jumpTo(due);
    await host.sweep();
    await host.idle();
    swept = due;
    if (to === "due" && stage.activity !== before) break;
  }
  if (to !== "due") stage.jumpTo(end);
  return to !== "due" || swept !== undefined;
}
