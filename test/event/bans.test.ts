import { expect, test } from "vitest";
import { en } from "../../src/words/en.ts";
import { openEvent, startEvent } from "../support/events.ts";
import { createWorld } from "../support/world.ts";

const ban = ({ manager, two }) =>
  manager.run("downfall-admin ban", { player: two, reason: "Spam" });
const NOBODYS = en.event.by({ organiser: `**${en.formerPlayer}**` });

test("a banned organiser's event is cancelled if nobody else has joined, but not in another server", async () => {
  const world = await createWorld();
  const { two, discord } = world;
  const event = await openEvent(world, { by: two, players: [two] });
  const elsewhere = await openEvent(world, { by: two, place: discord.addServer() });
  const before = elsewhere.card().content;
  await ban(world);
  expect(event.card().content).toContain(en.event.closings.cancelled);
  expect(elsewhere.card().content).toBe(before);
});

test.each([
  ["open", openEvent],
  ["in play", startEvent],
])(
  "one that is %s with entrants passes to the managers, for good and with no reason",
  async (_, hold) => {
    const world = await createWorld();
    const { one, two, three, manager } = world;
    const event = await hold(world, { by: two, players: [one, three] });
    await ban(world);
    expect(event.card().content).toContain(NOBODYS);
    expect(event.card().content).not.toContain(en.event.closings.cancelled);
    expect(
      one
        .sees()
        .map(({ content }) => content)
        .join(),
    ).not.toMatch(/Two|Spam|ban/);

    await manager.run("downfall-admin unban", { player: two });
    expect((await event.run(two, "cancel")).content).toBe(en.refusals["not-organiser"]);
    expect((await openEvent(world, { by: two })).card().content).toContain("held by **Two**");
    expect((await event.run(manager, "cancel")).content).toContain(en.event.closings.cancelled);
  },
);
