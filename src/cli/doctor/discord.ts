// What can be checked of any bot, wherever it runs: what Discord holds, and whether the bot answers.
import { type Application, readApplication } from "../../discord/application.ts";
import { apiUrlSetting, DiscordError } from "../../discord/http.ts";
import { createRest, type Rest } from "../../discord/rest.ts";
import { systemClock } from "../../system/clock.ts";
import { SECOND } from "../../system/time.ts";
import { causeOf } from "../errors.ts";
import { judgeDms } from "./barred.ts";
import { ClockReader, judgeClock } from "./clock.ts";
import { staleCommands } from "./commands.ts";
import { examine, type Finding, failed, ok, skipped, type Verdict } from "./finding.ts";
import { judgePolicies } from "./policies.ts";

/** The bot as it is set up, and what its operator would do about each fault. */
export interface Patient {
  readonly url: string;
  /** Any address on the host that serves the page. A stage from before the page has none. */
  readonly pageUrl: string | undefined;
  readonly token: () => Promise<string>;
  readonly publicKey: string | undefined;
  /** Whether it is taken to run on this machine. */
  readonly isHere: boolean;
  readonly cures: Readonly<Record<"token" | "key" | "endpoint" | "answer" | "commands", string>>;
}

const OUT_OF_REACH = "Check this machine's connection and discordstatus.com, and try again.";

export async function examineDiscord(patient: Patient): Promise<Finding[]> {
  const { url, cures } = patient;
  const [discord, bot] = [new ClockReader(), new ClockReader()];
  const app = await signIn(patient, discord);
  const withApp = (check: string, judge: (app: SignedIn) => Promise<Verdict> | Verdict) =>
    examine(check, OUT_OF_REACH, () =>
      "status" in app ? skipped("It needs the token.") : judge(app),
    );

  const findings = await Promise.all([
    { check: "token", ...("status" in app ? app : ok(`It is that of the app ${app.id}.`)) },
    withApp("key", (app) => judgeKey(app, patient)),
    withApp("endpoint", ({ endpointUrl }) =>
      endpointUrl === url
        ? ok(`Discord sends to ${url}`)
        : failed(`Discord sends to ${endpointUrl ?? "no URL"}, not to ${url}`, cures.endpoint),
    ),
    examine("answer", cures.answer, () => judgeAnswer(patient, bot)),
    withApp("dms", ({ rest, owners: [owner] }) =>
      owner ? judgeDms(rest, owner) : skipped("The app has no owner to try."),
    ),
    withApp("commands", async ({ rest, id }) => {
      const stale = await staleCommands(rest, id);
      if (stale.length === 0) return ok("They are this release's.");
      return failed(`These are not as this release has them: ${stale.join(", ")}.`, cures.commands);
    }),
    withApp("policies", (app) => judgePolicies(app, patient.pageUrl)),
  ]);
  return [...findings, { check: "clock", ...judgeClock(discord.lead, bot.lead, patient.isHere) }];
}

type SignedIn = Application & { readonly rest: Rest };

async function signIn(
  { token, cures }: Patient,
  discord: ClockReader,
): Promise<SignedIn | Verdict> {
  try {
    const value = await token();
    const rest = createRest({
      apiUrl: apiUrlSetting(),
      token: async () => value,
      clock: systemClock,
      fetch: discord.transmit,
    });
    return { ...(await readApplication(rest)), rest };
  } catch (error) {
    const cause = causeOf(error);
    if (!(error instanceof DiscordError)) return failed(`It cannot be read: ${cause}`, cures.token);
    if (error.status === 401) return failed("Discord refuses it.", cures.token);
    return failed(`Discord could not be asked: ${cause}`, OUT_OF_REACH);
  }
}

function judgeKey(app: Application, { publicKey, cures }: Patient): Verdict {
  if (publicKey === undefined) return skipped("DISCORD_PUBLIC_KEY is not set here.");
  if (publicKey.toLowerCase() === app.publicKey) return ok("It is the app's.");
  return failed("The public key and the token belong to different apps.", cures.key);
}

/** Only Discord can sign, so the most that we can get from a healthy bot is its own refusal. */
async function judgeAnswer({ url, cures }: Patient, bot: ClockReader): Promise<Verdict> {
  const headers = { "Content-Type": "application/json" };
  const signal = AbortSignal.timeout(15 * SECOND);
  const answer = await bot.transmit(url, { method: "POST", headers, body: '{"type":1}', signal });
  const text = await answer.text();
  if (answer.status === 401 && text.includes("signature")) {
    return ok("The bot is there, and refuses an unsigned request.");
  }
  return failed(
    `The URL answers with status ${answer.status}, and not as the bot does.`,
    cures.answer,
  );
}
