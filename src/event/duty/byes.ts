import { isLasting, openDm } from "../../discord/channels.ts";
import { ensurePost } from "../../discord/posts.ts";
import { keepDmChannel, readPlayers } from "../../player/kinds/players.ts";
import type { Worker } from "../../store/duty.ts";
import { wordsOfPlayer } from "../../words/languages.ts";
import { type Bye, type Event, memberAt } from "../model/event.ts";
import { ROUND } from "../screens/controls.ts";
import { byeNotice } from "../screens/posts.ts";

/** One DM, as they get no board. A player who takes none can read it in the round's post. */
export async function tellOfBye(worker: Worker, event: Event, bye: Bye): Promise<void> {
  const { table, rest, clock } = worker;
  const member = memberAt(event, bye.player);
  if (member.kind !== "person") return;
  const [player] = await readPlayers(table, [member.id]);
  if (!player || player instanceof Error || player.erasing || !player.settings.dms) return;
  const channel = player.dmChannel ?? (await openFor(worker, member.id));
  if (!channel) return;

  const notice = byeNotice(wordsOfPlayer(player, member.locale), event, bye);
  const mark = ROUND.id({ event: event.id, round: bye.round, cursor: "" });
  const post = {
    name: `${mark} ${member.id}`,
    channel,
    content: { ...notice, pings: [member.id] },
    edition: "",
    isIt: (customId: string) => customId === mark,
  };
  const unknown = { message: null, shows: "", mayBeStray: true };
  const [error] = (await ensurePost(rest, post, unknown, clock.now())).errors;
  if (error) throw error;
}

/** Undefined if Discord refuses. */
async function openFor({ table, rest }: Worker, user: string): Promise<string | undefined> {
  try {
    const channel = await openDm(rest, user);
    await keepDmChannel(table, user, channel);
    return channel;
  } catch (error) {
    if (isLasting(error)) return undefined;
    throw error;
  }
}
