// Players. They know only what Discord shows them.

import { byAppeal } from "../../src/playground/members/choice.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/stand-in.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { shownOn } from "./journal.ts";
import { never } from "./scheduler.ts";

export const control = (name) => (button) => button.custom_id.startsWith(`${name}:`);
export const has = (message, name) => !!message && buttonsOf(message).some(control(name));
const isMention = (message, game) =>
  shownOn(message)?.id === game &&
  buttonsOf(message).some(({ custom_id }) => custom_id?.endsWith(":mention"));

/** The safe stops on a board's menu, those that drop the most first. */
export function stopsOn(message) {
  const stops = menusOf(message).flatMap(({ options }) => options);
  const safe = stops.filter(({ label }) => !label.includes("⚠"));
  return (safe.length > 0 ? safe : stops).toSorted(byAppeal);
}

export function createPerson(world, name, account) {
  const { scheduler, weather, journal, discord } = world;
  const user = discord.standIn.addUser(name, account);
  /** By game, the latest message of it that they could see, and how to catch their eye. */
  const latest = new Map();
  const watchers = new Map();

  const person = {
    user,
    /** Times at which they took no DMs, by Discord's setting or by the bot's. */
    deaf: [],
    absences: [],
    hasLeft: false,
    wasDeaf: (since, until = scheduler.now()) =>
      person.deaf.some(({ from, to }) => from <= until && to >= since),
    dmBoards: (id) =>
      user.sees(user.dm).filter((message) => !message.origin && shownOn(message)?.id === id),
    mentions: (id, channel) =>
      user
        .sees(discord.standIn.place(channel))
        .filter((message) => isMention(message, id) && message.content.startsWith(`<@${user.id}>`)),

    sees(message) {
      const id = shownOn(message)?.id;
      if (!id || !discord.standIn.message(message.id)) return;
      latest.set(id, message);
      watchers.get(id)?.();
    },

    /** The next news of a game, or nothing if their patience runs out first. */
    async news(id, patience) {
      const seen = new Promise((resolve) => watchers.set(id, resolve));
      if (!latest.has(id)) await Promise.race([seen, scheduler.sleep(patience)]);
      const message = latest.get(id);
      latest.delete(id);
      return message;
    },

    /** Waits for their turn to use Discord. Someone who has left never does again. */
    async ready() {
      await world.mayAct();
      if (person.hasLeft) await never();
    },

    /** Sends an interaction, and gives the answer that they see within a while. */
    async send(interaction, move) {
      const entry = Object.assign(journal.interaction(interaction.id), { move });
      scheduler.note(`${name} sends ${interaction.id} ${JSON.stringify(move) ?? ""}`);
      entry.pressed = JSON.parse(interaction.body).message?.id;
      if (weather.strikes("interaction: repeated")) {
        const delay = weather.between(1, 20 * SECOND);
        void world.busy(scheduler.sleep(delay).then(() => discord.send(interaction)));
      }
      const outcome = await world.busy(discord.send(interaction));
      for (let wait = SECOND; entry.answers.length === 0 && wait < 20 * SECOND; wait *= 2)
        await scheduler.sleep(wait);
      return outcome.messages.at(-1);
    },

    async run(command, values, place) {
      await person.ready();
      return person.send(user.draft.run(`downfall ${command}`, values, place));
    },

    /** Sometimes it is a double click. */
    async press(message, name, move) {
      await person.ready();
      const click = () => person.send(user.draft.press(message, control(name)), move);
      if (weather.strikes("interaction: racing"))
        void scheduler.sleep(weather.between(1, 400)).then(click);
      return click();
    },

    /** Tries again until `isDone` likes the answer. */
    async insist(act, isDone) {
      for (let wait = 5 * SECOND; ; wait = Math.min(2 * wait, HOUR)) {
        const answer = await act();
        if (answer && isDone(answer)) return answer;
        await scheduler.sleep(wait);
      }
    },
  };
  return person;
}

async function deafFor({ scheduler, weather }, person, stop, resume, code) {
  const spell = { from: scheduler.now(), to: Number.POSITIVE_INFINITY, code };
  person.deaf.push(spell);
  await stop();
  await scheduler.sleep(weather.between(MINUTE, 3 * HOUR));
  await resume();
  spell.to = scheduler.now();
}

export function closeDms(world, person, code) {
  return deafFor(world, person, () => person.user.closeDms(code), person.user.openDms, code);
}

export async function turnDmsOff(world, person) {
  if (person.wasDeaf(world.scheduler.now())) return;
  world.weather.count("played: DMs turned off");
  const set = (dms) => () =>
    person.insist(
      () => person.run("settings", { dms }),
      ({ content }) => content.includes(en.settings.dms({ on: dms })),
    );
  await deafFor(world, person, set(false), set(true));
}

export async function goAway({ scheduler, weather }, person) {
  const days = weather.pick([1, 2]);
  const answer = await person.run("away", { days });
  const until = /<t:(\d+)/.exec(answer?.content ?? "")?.[1];
  if (!until) return;
  weather.count("played: away");
  person.absences.push({ from: scheduler.now(), to: until * SECOND });
  if (weather.chance(0.7)) return scheduler.sleep(days * DAY);
  await scheduler.sleep(weather.between(MINUTE, DAY));
  await person.ready();
  for (const absence of person.absences) absence.to = Math.min(absence.to, scheduler.now());
  await person.send(person.user.draft.run("downfall away", { days: 0 }));
  weather.count("played: back early");
}

/** Deletes their data, in the middle of whatever games they have. */
export async function leave(world, person) {
  const { draft } = person.user;
  const send = async (make) => {
    await world.mayAct();
    return person.send(make());
  };
  const step = (make, isDone) => person.insist(() => send(make), isDone);
  const hasButton = (message) => has(message, "erase");
  person.hasLeft = true;
  await world.scheduler.sleep(3 * MINUTE);
  const data = await step(() => draft.run("downfall my-data"), hasButton);
  const question = await step(() => draft.press(data, control("erase")), hasButton);
  await step(
    () => draft.press(question, (button) => button.style === 4),
    ({ content }) => content === en.data.deleting,
  );
  person.isErased = true;
  world.weather.count("played: data deleted");
}
