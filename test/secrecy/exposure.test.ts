// The guard that watches every other test must itself be able to fail.
import { expect, test } from "vitest";
import { payloadOf } from "../../src/discord/message.ts";
import { createRest } from "../../src/discord/rest.ts";
import { viewOf } from "../../src/game/view.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { finalPicture } from "../../src/match/screens/ending.ts";
import { bothFaces, facePicture } from "../../src/match/screens/pictures.ts";
import { en } from "../../src/words/en.ts";
import { partsOf } from "../failures/service.ts";
import { gameIdOf, matchOf, playMoves, resign, startGame, takeBack } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

/** Posts a file in a message that names these games, and gives the files that the guard reports. */
async function posting(world, games) {
  const rest = createRest(await partsOf(world));
  return async (file, place = world.server) => {
    const message = { content: games.map((id) => `\`${id}\``).join(" "), files: [file] };
    const path = `/channels/${place.id}/messages`;
    await rest({ method: "POST", path, body: payloadOf(message), files: message.files });
    return (await world.exposures()).map((line) => line.split(" ")[0]);
  };
}

test("a picture in public is reported unless it is of a finished game, whatever its name", async () => {
  const world = await createWorld();
  const [ended, live] = [await startGame(world), await startGame(world)];
  await playMoves(world, ended, 1);
  await resign(world.one, ended.id);
  const [over, secret] = [await matchOf(world, ended.id), gameOf(await matchOf(world, live.id))];
  const found = await posting(world, [ended.id, live.id]);
  const face = facePicture(en, viewOf(secret, "front"));
  const faces = bothFaces(en, { ...secret, toMove: null }, { front: "One", back: "Two" });

  expect(await found(face)).toEqual(["board.png"]);
  expect(await found(faces)).toEqual(["faces.png"]);
  expect(await found({ ...face, name: "notes.json" })).toEqual(["notes.json"]);

  expect(await found(face, world.one.dm)).toEqual([]);
  expect(await found({ ...finalPicture(en, over), name: "board.png" })).toEqual([]);
  expect(await found(finalPicture(en, over, "film"))).toEqual([]);
  expect(await found({ name: "notes.json", bytes: Buffer.from("{}") })).toEqual([]);
});

test("a game that was taken back is no finished game, for its faces are still in play", async () => {
  const world = await createWorld();
  const { one } = world;
  const id = gameIdOf((await one.run("downfall solo", { level: "beginner" })).message);
  const { message: board } = await playMoves(world, { id, front: one, back: one }, 1);
  await takeBack(one, board);
  const original = await matchOf(world, id);
  expect(original.ending.reason).toBe("taken-back");

  const found = await posting(world, [id]);
  for (const kind of ["still", "film"]) {
    expect(() => finalPicture(en, original, kind)).toThrow("is not over");
    const ending = { ...original.ending, reason: "stopped" };
    const picture = finalPicture(en, { ...original, ending }, kind);
    expect(await found(picture)).toEqual([picture.name]);
  }
});
