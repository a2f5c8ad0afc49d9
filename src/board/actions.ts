/** What the page may ask. A key says who is asking, and the rest is done by Discord's own actions. */

import { createHash } from "node:crypto";
import { playMove } from "../match/actions/moves.ts";
import { factsAt, findOwnGame, isWaiting, readOwnGames } from "../match/kinds/games.ts";
import { matchKey, readMatch } from "../match/kinds/matches.ts";
import { factsOf, isFinished, type PlayerFacts } from "../match/model/facts.ts";
import { gameOf, hasActed } from "../match/model/match.ts";
import { personAt } from "../match/model/occupant.ts";
import { seatPass } from "../match/model/pass.ts";
import { erasureOf, lastErasedAt } from "../player/kinds/erasures.ts";
import { playerKey, readPlayer } from "../player/kinds/players.ts";
import { type Pass, readKey, writeKey } from "../player/model/keys.ts";
import type { Caller } from "../player/request.ts";
import { openPuzzle, takeStep } from "../puzzle/actions.ts";
import { getAll, remembering } from "../store/database.ts";
import type { Service } from "../store/service.ts";
import { isRefused } from "../system/refusal.ts";
import { DAY, HOUR } from "../system/time.ts";
import type { Answer, Ask, GameSheet } from "./protocol.ts";
import { commonOf, gameSheet, puzzleSheet, replaySheet } from "./sheets.ts";

export interface Asked extends Service {
  readonly secret: string;
  readonly now: number;
  /** The browser's, for a key that is nobody's. */
  readonly locale: string;
}

const REFUSED = { kind: "refused" } as const;
const LIFE = { waiting: HOUR, puzzle: DAY };

export async function answer(asked: Asked, ask: Ask): Promise<Answer> {
  const pass = readKey(ask.key, asked.secret);
  if (!pass) return REFUSED;
  if (pass.to === "replay") return ask.ask === "open" ? replay(asked, pass.game, ask.key) : REFUSED;
  const caller = await callerWith(asked, pass, ask);
  if (!caller) return REFUSED;
  const sign = (next: Pass): string => writeKey(next, asked.secret);
  if (pass.to === "seat") return atSeat(caller, pass, ask, sign);
  return pass.to === "puzzle" ? atPuzzle(caller, pass.day, ask) : atList(caller, ask, sign);
}

/** Undefined if the key has expired, or is from before its player's deletion. */
async function callerWith(
  asked: Asked,
  pass: Exclude<Pass, { to: "replay" }>,
  ask: Ask,
): Promise<Caller | undefined> {
  const { user } = pass;
  if (pass.to !== "seat" && asked.now >= pass.at + LIFE[pass.to]) return undefined;
  const table = remembering(asked.table);
  // A deletion takes a player out of their seat, so only the other keys need its date.
  await getAll(table, [
    playerKey(user),
    pass.to === "seat" ? matchKey(pass.game) : erasureOf(user).key,
  ]);
  const player = await readPlayer(table, user);
  const isErased = pass.to !== "seat" && (await lastErasedAt(table, user)) >= pass.at;
  if (player.erasing || isErased) return undefined;

  const locale = pass.to === "seat" ? asked.locale : pass.locale;
  const server = pass.to === "puzzle" ? pass.server : null;
  // Bound to its key, so that nobody can pass off an act of their own as another's.
  const id =
    "act" in ask ? createHash("sha256").update(`${ask.key} ${ask.act}`).digest("base64url") : "";
  return {
    ...asked,
    table,
    player,
    person: { kind: "person", id: user, name: player.name, locale },
    here: { channel: "", server, locale, canPost: false },
    isOperator: false,
    manages: undefined,
    act: { id: id.slice(0, 22), at: asked.now },
  };
}

type Sign = (pass: Pass) => string;

async function atSeat(
  caller: Caller,
  pass: Extract<Pass, { to: "seat" }>,
  ask: Ask,
  sign: Sign,
): Promise<Answer> {
  const found = await findOwnGame(caller, pass.game);
  if (isRefused(found)) return REFUSED;
  const { match, seat } = found;
  const played = gameOf(match).turns.filter((turn) => turn.seat === seat).length;
  // The move that spent the key may be sent again, by the one page that knows its act.
  const isResent =
    ask.ask === "play" && played === pass.turns + 1 && hasActed(match, caller.act.id);
  if (played !== pass.turns && !isResent) return REFUSED;
  if (ask.ask === "news" && ask.version === match.version) return { kind: "no-news" };
  if (ask.ask === "open" || ask.ask === "news") return sheetOf(caller, factsAt(found), sign);
  if (ask.ask !== "play") return REFUSED;

  // The page does not know their name or their app's language, so the game keeps those it has.
  const person = personAt(match, seat) ?? caller.person;
  const outcome = await playMove({ ...caller, person }, match.id, {
    move: ask.move,
    seen: ask.version,
    onPage: true,
  });
  if (!isRefused(outcome)) return sheetOf(caller, outcome, sign);
  // A move from elsewhere may have won the race, and spent the key.
  if (!outcome.game || seatPass(outcome.game, pass.user).turns !== pass.turns) return REFUSED;
  const isBarred = outcome.code === "wheel-locked" || outcome.code === "repeat-limit";
  return { ...sheetOf(caller, outcome.game, sign), note: isBarred ? "not-allowed" : "moved-on" };
}

function sheetOf(caller: Caller, facts: PlayerFacts, sign: Sign): GameSheet {
  const { player, act } = caller;
  return gameSheet(facts, player, act.at, sign(seatPass(facts, player.id)));
}

async function atList(caller: Caller, ask: Ask, sign: Sign): Promise<Answer> {
  if (ask.ask !== "open" && ask.ask !== "next") return REFUSED;
  const waiting = (await readOwnGames(caller)).live.filter(isWaiting);
  const passed = ask.ask === "next" ? waiting.findIndex(({ match }) => match.id === ask.after) : -1;
  const [game, ...others] = [
    ...waiting.slice(passed + 1),
    ...waiting.slice(0, Math.max(passed, 0)),
  ];
  if (!game) return { kind: "none-waiting", ...commonOf(caller, ask) };
  const othersWaiting = others.length + Number(passed >= 0);
  return { ...sheetOf(caller, factsAt(game), sign), othersWaiting };
}

async function atPuzzle(caller: Caller, day: number, ask: Ask): Promise<Answer> {
  if (ask.ask !== "open" && ask.ask !== "step") return REFUSED;
  // Discord admitted them when it gave the key.
  const admitted = { ...caller, servers: [] };
  const outcome = await (ask.ask === "step"
    ? takeStep(admitted, { day, version: ask.version }, ask.step)
    : openPuzzle(admitted, day));
  const common = commonOf(caller, ask);
  if (!isRefused(outcome)) {
    return {
      ...common,
      ...puzzleSheet(outcome, ask.ask === "step" && ask.step.kind === "solution"),
    };
  }
  const puzzle = "puzzle" in outcome && outcome.puzzle;
  if (!puzzle) return REFUSED;
  const note = outcome.code === "old-board" ? "moved-on" : "not-allowed";
  return { ...common, ...puzzleSheet(puzzle, false), note };
}

async function replay({ table, locale }: Asked, game: string, key: string): Promise<Answer> {
  const stored = await readMatch(table, game);
  const facts = stored && factsOf(stored);
  return facts?.kind === "game" && isFinished(facts) ? replaySheet(facts, locale, key) : REFUSED;
}
