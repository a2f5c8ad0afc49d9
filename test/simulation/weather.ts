// What goes wrong, how often, and how often it really has.
import { pick, seeded } from "../../src/strategy/random.ts";

/** Each fault's usual chance, whenever it could strike. */
export const ODDS = {
  "table: throttled": 0.015,
  "table: server error": 0.005,
  "table: timed out": 0.004,
  "table: slow": 0.008,
  "table: write landed, answer lost": 0.02,
  "table: out of one process's reach": 0.003,
  "table: outage": 0.0002,
  "table: index lags": 0.5,
  "table: short page": 0.3,
  "table: unprocessed keys": 0.1,
  "lambda: death": 0.003,
  "lambda: freeze": 0.003,
  "lambda: cold start": 0.06,
  "lambda: hand-off refused": 0.04,
  "lambda: hand-off landed, answer lost": 0.04,
  "lambda: deferred twice": 0.08,
  "lambda: sweeps stop": 0.02,
  "stream: repeated": 0.08,
  "stream: late": 0.05,
  "stream: reordered": 0.1,
  "stream: lost": 0.04,
  "stream: poisoned batch": 0.05,
  "discord: 429 with JSON": 0.02,
  "discord: 429 without JSON": 0.008,
  "discord: 5xx": 0.015,
  "discord: 5xx after taking effect": 0.015,
  "discord: hang": 0.008,
  "discord: hang after taking effect": 0.008,
  "discord: outage": 0.0008,
  "discord: token revoked": 0.002,
  "discord: DMs opened too fast": 0.25,
  "discord: too many edits": 0.02,
  "discord: deferral not yet known": 0.15,
  "discord: DMs closed with 50007": 0.015,
  "discord: DMs closed with 50278": 0.015,
  "discord: channel lost with 50001": 0.01,
  "discord: channel lost with 50013": 0.01,
  "discord: channel lost with 10003": 0.01,
  "discord: DMs refused with 50001": 0.01,
  "discord: DMs refused with an odd code": 0.01,
  "discord: bot removed": 0.003,
  "discord: thread archived": 0.3,
  "discord: AutoMod": 0.05,
  "discord: card deleted": 0.05,
  "interaction: late": 0.015,
  "interaction: repeated": 0.06,
  "interaction: racing": 0.12,
  "page: sent twice": 0.1,
  "page: answer lost": 0.1,
};

export function createWeather(seed, scheduler) {
  const random = seeded(seed);
  const spells = new Map();
  const weather = {
    /** The odds in force. */
    odds: {},
    counts: {},
    random,
    chance: (odds) => random() < odds,
    pick: (choices) => pick(choices, random),
    /** Seconds are as likely as minutes: each doubling has the same chance. */
    between: (least, most) => Math.round(least * (most / least) ** random()),
    count(what) {
      weather.counts[what] = (weather.counts[what] ?? 0) + 1;
      scheduler.note(what);
    },
    /** What has not happened yet is made likelier, so that even a short run meets everything. */
    seldom: (what, odds, atFirst = Math.min(0.5, 10 * odds)) =>
      random() < (weather.counts[what] ? odds : Math.max(odds, atFirst)),
    /** A few faults rage and the rest all but stop, which makes rare pairs of them meet. */
    newStorm: () =>
      Object.fromEntries(
        Object.entries(ODDS).map(([fault, odds]) => {
          const rages = weather.seldom(fault, 0.2, 1);
          return [fault, Math.min(0.6, odds * (rages ? 3 : 0.1))];
        }),
      ),
    /** Draws a fault without counting it, for those that may turn out to change nothing. */
    threatens: (fault) => fault in weather.odds && weather.seldom(fault, weather.odds[fault]),
    strikes(fault) {
      const struck = weather.threatens(fault);
      if (struck) weather.count(fault);
      return struck;
    },
    /** A fault that goes on for a while, for everyone or for one `victim`. */
    lasts(fault, least, most, victim = "") {
      if (spells.get(fault + victim) > scheduler.now()) return true;
      if (!weather.strikes(fault)) return false;
      spells.set(fault + victim, scheduler.now() + weather.between(least, most));
      return true;
    },
    clear() {
      weather.odds = {};
      spells.clear();
    },
  };
  return weather;
}
