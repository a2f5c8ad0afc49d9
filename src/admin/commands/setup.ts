import { inPlace } from "../../discord/answer.ts";
import { channel, oneOf, optional, role, yesOrNo } from "../../discord/options.ts";
import { command, type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { lacksIn, placeIn } from "../../player/request.ts";
import { LANGUAGE_CHOICES, languageName } from "../../player/screens/settings.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { LANGUAGES } from "../../words/languages.ts";
import { setUpServer, type Wanted } from "../actions/setup.ts";
import { SETUP } from "../screens/bans.ts";
import {
  CLEAR_SETUP,
  languageScreen,
  PICK_SETUP,
  SETUP_LANGUAGE,
  SETUP_LANGUAGES,
  SWITCH_SETUP,
  setupScreen,
} from "../screens/setup.ts";

export const setupHandlers: Handler[] = [
  command({
    name: "downfall-admin setup",
    options: {
      channel: optional(channel),
      role: optional(role),
      results: optional(yesOrNo),
      puzzle: optional(yesOrNo),
      language: {
        ...optional(oneOf(LANGUAGE_CHOICES, languageName)),
        description: (words) => words.server.language.option,
      },
      organisers: optional(role),
    },
    run: setUp,
  }),
  on(SETUP, (request) => setUp(request, {})),
  on(SETUP_LANGUAGES, async (request) => {
    const setup = await setUpServer(request, {}, placeIn(request.interaction).locale);
    return isRefused(setup) ? setup : inPlace(languageScreen(request.words, setup));
  }),
  on(SETUP_LANGUAGE, (request, { language }) => setUp(request, { language })),
  on(PICK_SETUP, (request, { setting, id }) => {
    const { channels, roles } = request.interaction;
    const isListed = (setting === "channel" ? channels : roles).some((one) => one.id === id);
    return isListed ? setUp(request, { [setting]: id }) : refuse("bad-option");
  }),
  on(CLEAR_SETUP, (request, { setting }) => setUp(request, { [setting]: null })),
  on(SWITCH_SETUP, (request, { setting, isOn }) => setUp(request, { [setting]: isOn })),
];

async function setUp(
  request: Request,
  { language, ...wanted }: Wanted & { readonly language?: string },
): Promise<Reply> {
  const { server, channels, roles } = request.interaction;
  const chosen = channels.find(({ id }) => id === wanted.channel);
  const locale = language && (LANGUAGES[language]?.locales[0] ?? null);
  const setup = await setUpServer(
    request,
    { ...wanted, locale, lacks: chosen && lacksIn(chosen) },
    placeIn(request.interaction).locale,
  );
  if (isRefused(setup)) return setup;
  const say = request.words.setup;
  const isSilent =
    roles.some(({ id, mentionable }) => id === wanted.role && !mentionable) &&
    !(chosen ?? server?.channel)?.pingsAnyRole;
  const warnings = [!server?.hasBot && say.noBot, isSilent && say.unmentionable];
  return inPlace(setupScreen(request.words, setup, warnings));
}
