import { isLasting } from "../discord/channels.ts";
import type { Place } from "../match/origin.ts";
import { noteLoss } from "../service/servers.ts";
import type { Worker } from "./duty.ts";
import { isOurFault } from "./errors.ts";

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
