import { inPlace } from "../../discord/answer.ts";
import { channel, optional, role, yesOrNo } from "../../discord/options.ts";
import { command, type Reply } from "../../player/command.ts";
import { lacksIn, placeIn, type Request } from "../../player/request.ts";
import { setUpDailyPost } from "../../puzzle/actions.ts";
import { type Setup, setUpServer } from "../../server/actions.ts";
import { isServed } from "../../server/model.ts";
import { refuse } from "../../system/refusal.ts";
import { setupScreen } from "../screens/setup.ts";
import { scopeOf } from "./access.ts";

type Wanted = Setup & { readonly puzzle?: boolean };

const CLEARED: Readonly<Record<string, Wanted>> = {
  channel: { channel: null },
  role: { role: null },
  results: { results: true },
  puzzle: { puzzle: false },
};

export const setup = command({
  name: "downfall-admin setup",
  options: {
    channel: optional(channel),
    role: optional(role),
    results: optional(yesOrNo),
    puzzle: optional(yesOrNo),
  },
  run: change,
  controls: { "clear-setup": (request, { detail }) => change(request, CLEARED[detail] ?? {}) },
});

async function change(request: Request, wanted: Wanted): Promise<Reply> {
  const { server, channels, roles } = request.interaction;
  if (!scopeOf(request)) return refuse("not-admin");
  if (!server) return refuse("setup-in-server");
  if (wanted.role === server.id) return refuse("role-everyone");
  if (wanted.puzzle && !isServed(request, server.id)) return refuse("not-served");
  const chosen = channels.find(({ id }) => id === wanted.channel);
  const saved = await setUpServer(request, server.id, {
    ...wanted,
    lacks: chosen && lacksIn(chosen),
  });
  const post = await setUpDailyPost(
    request,
    server.id,
    { ...placeIn(request), isOn: wanted.puzzle, hasMoved: wanted.channel !== undefined },
    request.act,
  );

  const say = request.words.setup;
  const isSilent =
    roles.some(({ mentionable }) => !mentionable) && !(chosen ?? server.channel).pingsAnyRole;
  const warnings = [!server.hasBot && say.noBot, isSilent && say.unmentionable];
  return inPlace(setupScreen(request.words, saved, post, warnings));
}
