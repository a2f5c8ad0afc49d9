import { isLasting } from "../discord/channels.ts";
import { isOurFault } from "../discord/errors.ts";
import type { Place } from "../player/model/person.ts";
import type { Worker } from "../store/duty.ts";
import type { Service } from "../store/service.ts";
import { changeServer } from "./kinds.ts";
import type { Server } from "./model.ts";

/** Posts in a server's channel. If that is its lobby and refuses us, its managers can find out. */
export async function inChannel<T>(
  worker: Worker,
  { server, channel }: Pick<Place, "server" | "channel">,
  post: () => Promise<T>,
): Promise<T> {
  try {
    return await post();
  } catch (error) {
    if (server && isLasting(error) && !isOurFault(error))
      await noteLoss(worker, server, "channel", channel);
    throw error;
  }
}

/** Notes that Discord has refused a channel or a role, if it is the one that is set up. */
export async function noteLoss(
  { table }: Service,
  id: string,
  what: keyof Server["lost"],
  which: string,
): Promise<void> {
  await changeServer(table, id, (server) => {
    if (server[what] !== which || server.lost[what]) return server;
    return { ...server, lost: { ...server.lost, [what]: true } };
  });
}
