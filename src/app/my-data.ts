import { type Answer, inPlace, privately } from "../discord/answer.ts";
import { button, buttons } from "../discord/components.ts";
import { customId } from "../discord/controls.ts";
import { jsonFile } from "../discord/message.ts";
import { ownEntries } from "../event/actions/finding.ts";
import { WHEELS } from "../game/frame.ts";
import { writeFace } from "../game/record.ts";
import { finishedGames, ownGames, seatedAt } from "../match/kinds/games.ts";
import type { Stored } from "../match/kinds/matches.ts";
import { playerFactsOf } from "../match/model/facts.ts";
import { fullRecordOf, particularsOf } from "../match/screens/records.ts";
import { requestErasure } from "../player/actions/settings.ts";
import { type Command, command } from "../player/command.ts";
import type { Request } from "../player/request.ts";
import { ownMonths } from "../ranking/actions.ts";

/** Finished games to a file, which keeps it small and quick however many there are. */
const GAMES_A_FILE = 250;

export const myData = command({
  name: "downfall my-data",
  options: {},
  slow: true,
  run: (request) => sendData(request, ""),
  controls: { export: (request, { detail }) => sendData(request, detail) },
});

/** An answer replaces the question, so that no red button is left lying in the chat. */
export const erasureControls: Command["controls"] = {
  async erase(request, { detail }) {
    const { player, words } = request;
    const say = words.data;
    if (detail === "no") return inPlace({ content: player.erasing ? say.deleting : say.kept });
    if (detail === "yes") {
      await requestErasure(request, player.id);
      return inPlace({ content: say.deleting });
    }
    return privately({
      content: say.ask,
      rows: buttons(
        button(customId("erase", undefined, "yes"), say.confirm, { style: "red" }),
        button(customId("erase", undefined, "no"), say.cancel),
      ),
    });
  },
};

async function sendData(request: Request, cursor: string): Promise<Answer> {
  const { player, words } = request;
  const { matches, next } = await finishedGames(request, player.id, GAMES_A_FILE, cursor);
  const own = cursor ? undefined : await ownGames(request, request.player, request.now);
  const current = own ? [...own.sent, ...own.received, ...own.live, ...own.finished] : [];
  const all = new Map([...current, ...matches].map((stored) => [stored.match.id, stored]));
  const games = [...all.values()].flatMap((stored) => ownShare(stored, player.id) ?? []);
  const events = cursor ? undefined : await ownEntries(request, player.id);
  const months = cursor ? undefined : await ownMonths(request, player.id);
  return privately({
    content: words.data.here,
    rows: buttons(
      next !== undefined && button(customId("export", undefined, next), words.data.older),
      button(customId("erase"), words.data.delete),
    ),
    files: [jsonFile("my-data", { player, games, months, events })],
  });
}

/** Of a live game, only what the player's view holds. */
function ownShare(stored: Stored, user: string): object | undefined {
  if (stored.match.kind === "challenge") return stored.match;
  const game = seatedAt(stored, user);
  if (!game) return undefined;
  const { match, ledger, seat } = game;
  if (match.ending) return fullRecordOf(match);
  const { view, moves } = playerFactsOf(match, ledger, seat);
  return {
    ...particularsOf(match),
    seat,
    moves,
    rotation: WHEELS.map((wheel) => view.rotation[wheel]),
    face: writeFace(view.face),
  };
}
