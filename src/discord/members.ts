import * as z from "zod/mini";
import { isLasting } from "./channels.ts";
import type { Rest } from "./rest.ts";

const memberSchema = z.object({ roles: z.array(z.string()) });

/** Someone has none in a server that they have left, or that the bot has. */
export async function readRoles(rest: Rest, server: string, user: string): Promise<string[]> {
  try {
    const member = await rest({ method: "GET", path: `/guilds/${server}/members/${user}` });
    return memberSchema.parse(member).roles;
  } catch (error) {
    if (isLasting(error)) return [];
    throw error;
  }
}
