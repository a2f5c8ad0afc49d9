/** A player takes their data away, or has it deleted. */

import { ownActivity } from "../activity/actions.ts";
import { type Answer, inPlace, privately, refusalLine } from "../discord/answer.ts";
import { button, buttons, pageButtons } from "../discord/components.ts";
import { control, wordField } from "../discord/controls.ts";
import { jsonFile } from "../discord/message.ts";
import { question } from "../discord/question.ts";
import { ownEntries } from "../event/actions/finding.ts";
import { WHEELS } from "../game/frame.ts";
import { writeFace } from "../game/record.ts";
import { listFinished, listOwnMatches } from "../match/actions/games.ts";
import type { ChallengeFacts, MatchFacts, PlayerFacts } from "../match/model/facts.ts";
import type { Challenge } from "../match/model/match.ts";
import { fullRecordOf, particularsOf } from "../match/screens/records.ts";
import { listShared, requestErasure } from "../player/actions.ts";
import { command, type Handler, on } from "../player/handlers.ts";
import { readPlayer } from "../player/kinds/players.ts";
import type { Request } from "../player/request.ts";
import { ownMonths } from "../ranking/actions.ts";
import { ownBans } from "../server/actions.ts";
import { UnreadableItem } from "../store/format.ts";
import { refuse } from "../system/refusal.ts";
import { withLegal } from "./help.ts";

const OLDER_DATA = control("export", { cursor: wordField });
/** It has no answer until it has asked. */
const ERASE = control("erase", { answer: wordField });

/** Finished games to a file, which keeps it small and quick however many there are. */
const GAMES_A_FILE = 250;

export const myDataHandlers: Handler[] = [
  command({
    name: "downfall my-data",
    options: {},
    slow: true,
    evenIfDamaged: true,
    run: (request) => sendData(request, "").catch((error) => offerOnlyDeletion(request, error)),
  }),
  on(OLDER_DATA, (request, { cursor }) => sendData(request, cursor), { slow: true }),
  on(ERASE, askOrErase, { evenIfDamaged: true }),
];

/** An answer replaces the question, so that no red button is left lying in the chat. */
async function askOrErase(request: Request, { answer }: { answer: string }): Promise<Answer> {
  const say = request.words.data;
  if (answer === "no")
    return inPlace({ content: request.player.erasing ? say.deleting : say.kept });
  if (answer === "yes") {
    await requestErasure(request);
    return inPlace({ content: say.deleting });
  }
  return privately(
    question(say.ask, {
      yes: { id: ERASE.id({ answer: "yes" }), label: say.confirm },
      no: { id: ERASE.id({ answer: "no" }), label: say.cancel },
    }),
  );
}

/** Data that cannot be read can still be deleted. */
function offerOnlyDeletion({ words, telemetry, act }: Request, error: unknown): Answer {
  if (!(error instanceof UnreadableItem)) throw error;
  telemetry.failure("An item is unreadable", error, { interaction: act.id });
  return privately({
    content: refusalLine(words, refuse("damaged")),
    rows: buttons(button(ERASE.id({ answer: "" }), words.data.delete)),
  });
}

async function sendData(request: Request, cursor: string): Promise<Answer> {
  const { words } = request;
  // The request's own copy is blank if theirs is damaged.
  const stored = await readPlayer(request.table, request.player.id);
  const player = { ...stored, shared: await listShared(request) };
  const history = await listFinished(request, GAMES_A_FILE, cursor);
  const current = cursor ? [] : await listOwnMatches(request);
  const all = new Map([...current, ...history.items].map((facts) => [facts.id, facts]));
  const games = [...all.values()].flatMap((facts) => ownShare(facts, player.id) ?? []);
  const events = cursor ? undefined : await ownEntries(request);
  const months = cursor ? undefined : await ownMonths(request);
  const bans = cursor ? undefined : await ownBans(request);
  const activity = cursor ? undefined : await ownActivity(request);
  const message = {
    content: words.data.here,
    rows: buttons(
      ...pageButtons(history, (to) => OLDER_DATA.id({ cursor: to }), { next: words.data.older }),
      button(ERASE.id({ answer: "" }), words.data.delete),
    ),
    files: [jsonFile("my-data", { player, games, months, events, bans, activity })],
  };
  return privately(withLegal(message, request));
}

/** Of a live game, only what the player's view holds. */
function ownShare(facts: Challenge | MatchFacts | PlayerFacts, user: string): object | undefined {
  if (facts.kind === "challenge") return ownSideOf(facts, user);
  if (facts.record) return fullRecordOf(facts, facts.record);
  if (!("view" in facts)) return undefined;
  const { seat, rotation, face } = facts.view;
  return {
    ...particularsOf(facts),
    seat,
    moves: facts.moves,
    rotation: WHEELS.map((wheel) => rotation[wheel]),
    face: writeFace(face),
  };
}

/** The other player is only an id and a name: their nickname, language and channels are their own. */
function ownSideOf(challenge: Challenge | ChallengeFacts, user: string): object {
  const { id, name } = challenge.challenger;
  return id === user
    ? { ...challenge, invitedNickname: undefined }
    : { ...challenge, challenger: { id, name } };
}
