import * as z from "zod/mini";
import { isLasting } from "./channels.ts";
import { grants } from "./permissions.ts";
import type { Rest } from "./rest.ts";

const memberSchema = z.object({ roles: z.array(z.string()) });
const serverSchema = z.object({
  owner_id: z.string(),
  roles: z.array(z.object({ id: z.string(), permissions: z.string() })),
});

interface Member {
  readonly roles: readonly string[];
  readonly isManager: boolean;
}

/** Undefined if they have left the server, or the bot has. */
export async function readMember(
  rest: Rest,
  server: string,
  user: string,
): Promise<Member | undefined> {
  const get = (path: string): Promise<unknown> => rest({ method: "GET", path });
  try {
    const { roles } = memberSchema.parse(await get(`/guilds/${server}/members/${user}`));
    const known = serverSchema.parse(await get(`/guilds/${server}`));
    // The role of everyone has the server's id, and is not listed among a member's.
    const held = known.roles.filter(({ id }) => id === server || roles.includes(id));
    const mayManage = held.some(({ permissions }) => grants(permissions, "ManageGuild"));
    return { roles, isManager: mayManage || known.owner_id === user };
  } catch (error) {
    if (isLasting(error)) return undefined;
    throw error;
  }
}
