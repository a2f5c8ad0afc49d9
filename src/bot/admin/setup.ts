import { setupScreen } from "../../screens/setup.ts";
import { type Setup, setUpServer } from "../../service/servers.ts";
import { refuse } from "../../system/refusal.ts";
import { inPlace } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { channel, optional, role, yesOrNo } from "../options.ts";
import { lacksIn, type Request } from "../request.ts";
import { scopeOf } from "./access.ts";

const CLEARED: Readonly<Record<string, Setup>> = {
  channel: { channel: null },
  role: { role: null },
  results: { results: true },
};

export const setup = command({
  name: "downfall-admin setup",
  options: { channel: optional(channel), role: optional(role), results: optional(yesOrNo) },
  run: change,
  controls: { "clear-setup": (request, { detail }) => change(request, CLEARED[detail] ?? {}) },
});

async function change(request: Request, wanted: Setup): Promise<Reply> {
  const { server, channels, roles } = request.interaction;
  if (!scopeOf(request)) return refuse("not-admin");
  if (!server) return refuse("setup-in-server");
  if (wanted.role === server.id) return refuse("role-everyone");
  const chosen = channels.find(({ id }) => id === wanted.channel);
  const saved = await setUpServer(request, server.id, {
    ...wanted,
    lacks: chosen && lacksIn(chosen),
  });

  const say = request.words.setup;
  const isSilent =
    roles.some(({ mentionable }) => !mentionable) && !(chosen ?? server.channel).pingsAnyRole;
  const warnings = [!server.hasBot && say.noBot, isSilent && say.unmentionable];
  return inPlace(setupScreen(request.words, saved, warnings));
}
