import { inPlace } from "../../discord/answer.ts";
import { channel, optional, role, yesOrNo } from "../../discord/options.ts";
import { command, type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { lacksIn } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { setUpServer, type Wanted } from "../actions/setup.ts";
import { CLEAR_SETUP, PICK_SETUP, SWITCH_SETUP, setupScreen } from "../screens/setup.ts";

export const setupHandlers: Handler[] = [
  command({
    name: "downfall-admin setup",
    options: {
      channel: optional(channel),
      role: optional(role),
      results: optional(yesOrNo),
      puzzle: optional(yesOrNo),
    },
    run: setUp,
  }),
  on(PICK_SETUP, (request, { setting, id }) => {
    const { channels, roles } = request.interaction;
    const isListed = (setting === "channel" ? channels : roles).some((one) => one.id === id);
    return isListed ? setUp(request, { [setting]: id }) : refuse("bad-option");
  }),
  on(CLEAR_SETUP, (request, { setting }) => setUp(request, { [setting]: null })),
  on(SWITCH_SETUP, (request, { setting, isOn }) => setUp(request, { [setting]: isOn })),
];

async function setUp(request: Request, wanted: Wanted): Promise<Reply> {
  const { server, channels, roles } = request.interaction;
  const chosen = channels.find(({ id }) => id === wanted.channel);
  const setup = await setUpServer(request, { ...wanted, lacks: chosen && lacksIn(chosen) });
  if (isRefused(setup)) return setup;
  const say = request.words.setup;
  const isSilent =
    roles.some(({ mentionable }) => !mentionable) && !(chosen ?? server?.channel)?.pingsAnyRole;
  const warnings = [!server?.hasBot && say.noBot, isSilent && say.unmentionable];
  return inPlace(setupScreen(request.words, setup, warnings));
}
