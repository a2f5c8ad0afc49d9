// The promises about boards, notices and clocks, judged by what is in Discord.
import { SEATS } from "../../src/game/frame.ts";
import { DM_PATIENCE } from "../../src/match/duty/routes.ts";
import { beganWithWarning, toMove } from "../../src/match/model/match.ts";
import { timerOf } from "../../src/match/model/timer.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { shownOn } from "./journal.ts";

const shareOf = ({ terms }) => terms.hours * HOUR * 0.2;
const deadlineOn = ({ content }) => /runs out <t:(\d+)/.exec(content)?.[1] * SECOND;
const isDm = (person, { channelId }) => channelId === person.user.dm.id;

/** Each person's place at each game between people, with the notices that they had of it. */
export function placesOf({ people, discord }, allGames) {
  return people.flatMap((person) => {
    if (person.user.dm.id === discord.brokenChannel) return [];
    const all = person.user.notifications
      .filter(({ origin }) => !origin)
      .map((message) => ({ ...message, ...shownOn(message) }));
    return allGames.flatMap((game) => {
      const seat = SEATS.find((one) => game.began[one]?.id === person.user.id);
      const notices = all.filter(({ id }) => id === game.id);
      const name = `${person.user.name} in ${game.id}`;
      return seat && game.origin.kind !== "solo" ? { person, game, seat, notices, name } : [];
    });
  });
}

export function checkBoards({ journal }, places) {
  for (const { person, game, seat, notices, name } of places) {
    if (person.hasLeft) continue;
    const boards = person.dmBoards(game.id);
    if (boards.length > 1) journal.breach(`boards: ${name} has ${boards.length}`);
    // Discord tells no bot when DMs reopen, so the board comes with the game's next change.
    const wasDeaf = person.wasDeaf(game.versions.at(-1).writtenAt);
    if (boards.length === 0 && !wasDeaf) journal.breach(`boards: ${name} has none`);

    const [board] = boards;
    const deadline = timerOf(game, game.ledger.timer).deadline;
    const isOld =
      board && (shownOn(board).version !== game.version || deadline - deadlineOn(board) >= SECOND);
    if (isOld && wasOverdrawn(journal, board))
      journal.excuse("an old answer landed last, and could not be repaired", name);
    else if (isOld) journal.breach(`boards: ${name} has an old one, ${board.id}`);

    const alert = game.alerts[seat];
    const isOwed = alert > 0 && !person.wasDeaf(game.versions[alert - 1].writtenAt);
    if (isOwed && !notices.some(({ version }) => version >= alert))
      journal.breach(`notices: ${name} was never told of version ${alert}`);
  }
}

/** Whoever is to move has one message that says so, and no mention says what is no longer true. */
export function checkStanding({ journal, discord }, places) {
  for (const { person, game, seat, name } of places) {
    const { place } = game.origin;
    const channels = game.began[seat].channels ?? [place.channel];
    const wasShutOut = (method, rest, since) =>
      discord.shutOut.some(
        (call) =>
          (!method || call.method === method) &&
          channels.some((one) => call.path.startsWith(`/channels/${one}/messages${rest}`)) &&
          call.at >= since,
      );
    // A refusal excuses the mention that the worker keeps only until its next try.
    const { mention: kept, retryAt } = game.ledger.deliveries?.[seat] ?? {};
    const isOutOfReach = ({ id, sentAt }) =>
      (id !== kept?.message || retryAt) &&
      (wasShutOut(undefined, `/${id}`, sentAt) || wasShutOut("GET", "", sentAt));
    const deadline = timerOf(game, game.ledger.timer).deadline;
    const isToMove = toMove(game) === seat;
    const isTrue = (mention) =>
      shownOn(mention).version === game.version &&
      /your move/.test(mention.content) === isToMove &&
      (!isToMove || Math.abs(deadline - deadlineOn(mention)) < SECOND);

    const found = [...new Set(channels)].flatMap((channel) => person.mentions(game.id, channel));
    const mentions = found.filter((mention) => {
      if (isTrue(mention) && game.players[seat].kind === "person") return true;
      if (isOutOfReach(mention)) journal.excuse("a mention's channel was closed to us", mention.id);
      else journal.breach(`mentions: ${name} has an untrue one, ${mention.id}`);
      return false;
    });
    if (mentions.filter((one) => !isOutOfReach(one)).length > 1)
      journal.breach(`mentions: ${name} has ${mentions.length}`);
    if (!isToMove || person.hasLeft) continue;

    const standing = mentions.length + person.dmBoards(game.id).length;
    const hasNoChannel = !place.canPost || wasShutOut(undefined, "", game.turn.since);
    if (standing === 0 && place.canPost && !(hasNoChannel && retryAt))
      journal.breach(`mentions: nothing tells ${name} to move`);
    // Closed DMs keep their old board, which is edited, beside the mention.
    const wereClosed = person.deaf.some(({ code, to }) => code && to >= game.turn.since);
    if (standing > 1 && !wereClosed && !hasNoChannel)
      journal.breach(`mentions: ${name} has both one and a board`);
  }
}

/** The board shows the answer to a press, whose process then could not look again and repair it. */
function wasOverdrawn(journal, board) {
  return [...journal.interactions.values()].some(
    ({ pressed, answers, mishaps, unchecked }) =>
      pressed === board.id &&
      answers.some(({ content }) => content.trim() === board.content) &&
      (mishaps.has("its process died or froze") || unchecked),
  );
}

/** After a notice, only the clock may bring another of the same thing: at 80%, past its end, or after an absence. */
export function checkNotices({ journal, discord }, places) {
  for (const { person, game, seat, notices, name } of places) {
    const last = new Map();
    for (const notice of notices) {
      const { turn, alerts, writtenAt } = game.versions[notice.version - 1];
      const cause = `turn ${turn.version}, alert ${alerts[seat]}`;
      const earlier = last.get(cause);
      last.set(cause, notice);
      if (!earlier) continue;
      const remindAt = deadlineOn(earlier) - shareOf(game);
      const wasReminder = isDm(person, earlier)
        ? earlier.content.includes("⏰")
        : earlier.sentAt >= remindAt;
      const wasAway = person.absences.some(
        ({ from }) => from > earlier.sentAt && from < notice.sentAt,
      );
      // Coming back early brings forward the deadline that the earlier notice gave.
      const cameBack = person.absences.some(({ to }) => to > earlier.sentAt && to < notice.sentAt);
      const deadline = Math.min(deadlineOn(earlier), deadlineOn(cameBack ? notice : earlier));
      if (wasAway || notice.sentAt >= deadline - (wasReminder ? 0 : shareOf(game))) continue;
      const isOtherRoute = isDm(person, earlier) !== isDm(person, notice);
      const owedSince = Math.min(
        writtenAt,
        game.versions[alerts[seat] - 1]?.writtenAt ?? writtenAt,
      );
      const wasHidden = discord.shutOut.some(
        ({ method, path, at }) =>
          method === "GET" &&
          path.startsWith(`/channels/${earlier.channelId}/`) &&
          at > Math.max(earlier.sentAt, notice.sentAt - MINUTE) &&
          at <= notice.sentAt,
      );
      if (isOtherRoute && wasHidden)
        journal.excuse("told both ways, as we could not look for the mention", notice.id);
      else if (isOtherRoute && notice.sentAt >= owedSince + DM_PATIENCE)
        journal.excuse("told both ways, as one route seemed to fail for ten minutes", notice.id);
      else journal.breach(`notices: ${name} was told twice of ${cause}`);
    }
  }
}

/** With no fault but a poisoned item in every batch, no notice is kept waiting. */
export function checkPromptness({ journal }, places) {
  for (const { game, seat, notices, name } of places) {
    for (const { version, alerts, writtenAt, onPageAt } of game.versions) {
      const notice = notices.find((one) => one.version >= version);
      // A hold lasts a minute, and the sweep may take another to find that it is over.
      const isHeld = writtenAt < onPageAt?.[seat] + MINUTE + 5 * SECOND;
      const hasMovedOn = isHeld && notice?.version > version;
      const dueAt = writtenAt + (isHeld ? 2 * MINUTE : 0) + 10 * SECOND;
      if (alerts?.[seat] === version && !hasMovedOn && notice?.sentAt > dueAt)
        journal.breach(`delays: ${name} waited ${notice.sentAt - writtenAt} ms for ${version}`);
    }
  }
}

/** A reminder may be ten minutes late before the deadline moves, and takes a moment to send. */
const LATENESS = 11 * MINUTE;
const CLOSED_DMS = 50007;

export function checkClocks({ journal }, places) {
  for (const { person, game, seat, notices, name } of places) {
    const { ending, turn, terms } = game;
    if (ending?.reason !== "timeout" || ending.by !== seat) continue;
    const remindAt = turn.since + terms.hours * HOUR - shareOf(game);
    const waits = terms.hours > 1 && game.origin.kind !== "event";
    const waited = waits ? timeAway(person, turn.since, ending.at) : 0;
    if (ending.at < remindAt + shareOf(game) + waited) journal.breach(`clocks: ${name} fell early`);
    const isAway = person.absences.some(({ from, to }) => from < ending.at && ending.at < to);
    if (isAway && waits) journal.breach(`clocks: ${name} fell while away`);
    const wasReminded = notices.some(
      ({ sentAt }) => sentAt >= remindAt && ending.at - sentAt >= shareOf(game) - LATENESS,
    );
    const hadChosen = person.deaf.some(
      ({ from, to, code = CLOSED_DMS }) =>
        from <= ending.at && to >= remindAt && code === CLOSED_DMS,
    );
    const wasSpared = journal.players
      .get(person.user.id)
      ?.some(({ sparedAt }) => sparedAt && sparedAt < ending.at && ending.at < sparedAt + 90 * DAY);
    if (!wasReminded && !person.hasLeft && !hadChosen && !wasSpared && !beganWithWarning(game))
      journal.breach(`clocks: ${name} fell with no timely reminder`);
  }
}

/** Absences that were lengthened overlap, and count once. */
function timeAway({ absences }, since, until) {
  let [total, counted] = [0, since];
  for (const { from, to } of absences) {
    total += Math.max(0, Math.min(to, until) - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return total;
}
