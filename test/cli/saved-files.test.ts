// Files as people save them give the same result as clean ones, or a message that names the cause.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { scan } from "../../src/app/backup/raw.ts";
import { readArchive, writeArchive } from "../../src/cli/admin/archive.ts";
import { exportTable } from "../../src/cli/admin/export.ts";
import { games } from "../../src/cli/admin/games.ts";
import { importFile } from "../../src/cli/admin/import.ts";
import { inspect } from "../../src/cli/admin/inspect.ts";
import { jsonLine, valuesIn } from "../../src/cli/json.ts";
import { writeWhole } from "../../src/cli/private-files.ts";
import { replayFile } from "../../src/cli/replay.ts";
import { suggest } from "../../src/cli/suggest.ts";
import { textOf } from "../../src/cli/text.ts";
import { startHost } from "../../src/host/host.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import chat from "../fixtures/format-1/chat.json" with { type: "json" };
import { VECTORS } from "../game/games.ts";
import { canFillDisk, fillDisk, newFolder } from "../support/disk.ts";
import { matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const EXPORT = fs.readFileSync("test/fixtures/format-1/export.jsonl", "utf8");
const parsed = (text) => text.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const pretty = (value) => JSON.stringify(value, null, 2);
const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

const SAVED = Object.entries({
  "by Windows PowerShell": (values) => utf16(lines(values)),
  "in big-endian UTF-16": (values) => utf16(lines(values)).swap16(),
  "pretty-printed": (values) => values.map(pretty).join("\n"),
  "as an array": (values) => JSON.stringify(values),
  "as a pretty-printed array": pretty,
  "as an array, one a line": (values) => `[\n${lines(values).trim().replaceAll("\n", ",\n")}\n]`,
});

process.stdout.setMaxListeners(0);
afterEach(() => vi.restoreAllMocks());

function saved(content) {
  const file = join(newFolder(), "saved");
  fs.writeFileSync(file, content);
  return file;
}

/** Runs a command in this process, which is far quicker than starting one. */
async function run(command) {
  let stdout = "";
  vi.spyOn(process.stdout, "write").mockImplementation((chunk, ...rest) => {
    stdout += chunk;
    rest.find((one) => typeof one === "function")?.();
    return true;
  });
  vi.spyOn(console, "log").mockImplementation(() => {});
  const errors = vi.spyOn(console, "error").mockImplementation(() => {});
  await command();
  const result = { stdout, stderr: errors.mock.calls.flat(), status: process.exitCode ?? 0 };
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return result;
}

const replay = (content, json = true) => run(() => replayFile(saved(content), { json }));
function suggested(content) {
  vi.spyOn(process, "stdin", "get").mockReturnValue(fs.createReadStream(saved(content)));
  return run(() => suggest({ level: "easy" }));
}

async function all(values) {
  const found = [];
  for await (const value of values) found.push(value);
  return found;
}

const records = VECTORS.slice(0, 2).map((vector) => ({ ...vector, name: 'é "}],[" {\\' }));
const begun = records.map((record) => ({ ...record, moves: record.moves.slice(0, 2) }));

test.each(SAVED)("records saved %s are replayed and answered as clean ones", async (_, save) => {
  const stdout = lines(records.map((record) => record.expect));
  const replayed = await replay(save(records));
  expect([parsed(replayed.stdout), replayed.stderr]).toEqual([parsed(stdout), []]);
  const moves = await suggested(save(begun));
  expect(moves.stdout).toMatch(/^([1-5][+-]\d+\n){2}$/);
  expect(moves).toEqual(await suggested(lines(begun)));
});

test.each(SAVED)("an export saved %s is imported as a clean one", async (_, save) => {
  const named = EXPORT.replaceAll("One", "Zoë 🎲");
  const data = newFolder();
  await run(() => importFile(saved(save(parsed(named))), { data }));
  expect((await run(() => exportTable({ data }))).stdout).toBe(
    EXPORT.replaceAll("One", "Zo\\u00eb \\ud83c\\udfb2"),
  );
});

test.each(SAVED)(
  "an export saved %s is read a byte at a time, and not cut short",
  async (_, save) => {
    const item = { Item: { pk: { S: '🎲 "}]' }, sk: { S: "\\" } } };
    const bytes = Buffer.from(save([parsed(EXPORT)[0], item, { items: 1 }]));
    const read = (pieces) => all(readArchive(textOf(pieces, { fatal: true })));
    const [mark, rest] = [bytes.subarray(0, 2), [...bytes.subarray(2)]];
    expect(await read([mark, ...rest.map((byte) => Buffer.of(byte))])).toMatchObject([
      { item: item.Item },
    ]);
    for (let end = 0; end < bytes.length - 4; end++) {
      await expect(read([bytes.subarray(0, end)])).rejects.toThrow();
    }
  },
);

test.each([
  ["gzip", gzipSync(EXPORT)],
  ["Brotli", brotliCompressSync(EXPORT)],
  ["zip", Buffer.from("PK\x03\x04 and so on")],
  ["UTF-16 with no mark", Buffer.from(EXPORT, "utf16le")],
  ["GIF", fs.readFileSync("docs/pictures/turn.gif")],
])("a file in %s gets one message from every reader", async (_, content) => {
  const cause = /is not in UTF-8.*unpack it/;
  await expect(importFile(saved(content), { data: newFolder() })).rejects.toThrow(cause);
  for (const read of [replay, suggested]) {
    const stderr = [expect.stringMatching(cause)];
    expect(await read(content)).toEqual({ stdout: "", stderr, status: 1 });
  }
});

test.each(["README.md", "package.json"])("%s gets one message", async (file) => {
  const stderr = [expect.stringMatching(/^line 1: .* an export or a my-data.json\?$/)];
  expect(await replay(fs.readFileSync(file))).toEqual({ stdout: "", stderr, status: 1 });
});

test("a bad record in an array is named by its place, and a cut array is not taken as whole", async () => {
  const text = JSON.stringify([7, records[0], { ...records[1], format: 2 }]);
  const { stdout, stderr } = await replay(text.slice(0, -1));
  expect(parsed(stdout)).toEqual([records[0].expect]);
  expect(stderr).toEqual([
    expect.stringMatching(/^line 1: not a record/),
    expect.stringMatching(/^line 1, record 3: format 2 is unknown/),
    expect.stringMatching(/^line 1: not JSON/),
  ]);
});

test.each([
  ["one after another", (values) => values.map(pretty).join("\n")],
  ["in an array", pretty],
])("a typing mistake in pretty-printed records %s spoils only its own", async (_, save) => {
  const { stdout, stderr } = await replay(save(records).replace('"rules":', '"rules"'));
  expect(parsed(stdout)).toEqual([records[1].expect]);
  expect(stderr).toEqual([expect.stringMatching(/^line [12]: not JSON/)]);
});

test("any objects come back as they were saved, wherever the text is split", async () => {
  const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: "binary" })), {
    minLength: 1,
  });
  const layouts = fc.constantFrom(lines, pretty, JSON.stringify);
  const property = fc.asyncProperty(objects, layouts, fc.nat(99), async (values, save, size) => {
    const found = await all(valuesIn(save(values).match(RegExp(`.{1,${size + 1}}`, "gsu"))));
    expect(lines(found.map(({ text }) => JSON.parse(text)))).toBe(lines(values));
  });
  await fc.assert(property, { seed: 1 });
});

test.each(['{"format":1,"moves":["1+', '{"format":', "7", "[]"])(
  "a program that sends `suggest` the line %s need send no more to be answered",
  async (line) => {
    async function* waiting() {
      yield Buffer.from(`${line}\n`);
      throw new Error("It asked for more.");
    }
    const { value } = await valuesIn(textOf(waiting(), { fatal: false }), { eager: true }).next();
    expect(value.text.trimEnd()).toBe(line);
  },
);

test.each(SAVED)("of an export saved %s, the finished games are replayed", async (_, save) => {
  const { stdout, stderr } = await replay(save(parsed(EXPORT)), false);
  expect([stdout.match(/^Game \w+/gm), stderr]).toEqual([[`Game ${chat.games.finished}`], []]);
});

test("my-data.json gives its finished games, as the export does, and no live one", async () => {
  const world = await createWorld();
  const myData = async () => (await world.one.run("downfall my-data")).message.attachments[0].bytes;
  const game = await startGame(world);
  await playMoves(world, game, 2);
  const stderr = [expect.stringContaining("no finished game")];
  const exported = async () => (await all(writeArchive(scan(world.table)))).join("");
  for (const file of [await myData(), await exported()]) {
    expect(await replay(file)).toEqual({ stdout: "", stderr, status: 1 });
  }

  await resign(world.one, game.id);
  await startGame(world, { back: world.three });
  const { record } = await matchOf(world, game.id);
  for (const read of [replay, suggested]) {
    const clean = await read(lines([record]));
    expect(clean).toMatchObject({ stdout: expect.stringMatching(/^.+\n$/), status: 0 });
    for (const file of [await myData(), await exported()]) expect(await read(file)).toEqual(clean);
  }
});

test("a damaged export is replayed as far as it goes, and the damage is named", async () => {
  const corrupt = { Item: { pk: { S: "match#corrupt0" }, sk: { S: "match" } } };
  const { stdout, stderr } = await replay(lines([...parsed(EXPORT).slice(0, -1), corrupt]));
  expect(parsed(stdout)).toHaveLength(1);
  expect(stderr).toEqual([
    expect.stringMatching(/^line \d+: match#corrupt0 match is corrupt/),
    expect.stringMatching(/the file was cut short/),
  ]);
});

test("printed JSON is ASCII, which no terminal obeys, and means the same", () => {
  const value = { name: "é🎲\u009b2J\u202e\u007f\u2028\u{e0041}" };
  expect(jsonLine(value)).toBe(
    '{"name":"\\u00e9\\ud83c\\udfb2\\u009b2J\\u202e\\u007f\\u2028\\udb40\\udc41"}\n',
  );
  expect(JSON.parse(jsonLine(value))).toEqual(value);
});

test("an export is ASCII, which no console can garble", async () => {
  const named = parsed(EXPORT.replaceAll("One", "Zoë 🎲"));
  const text = (await all(writeArchive([named.flatMap(({ Item }) => Item ?? [])]))).join("");
  expect(text).toMatch(/^[ -~\n]+$/);
  expect(parsed(text)).toEqual(named);
});

test("an export saved in a Windows code page is refused, and no name is garbled", async () => {
  const file = saved(Buffer.from(EXPORT.replaceAll("One", "Zoë"), "latin1"));
  await expect(importFile(file, { data: newFolder() })).rejects.toThrow("Save it as UTF-8");
});

test("a name reaches no admin command's JSON unescaped", async () => {
  const data = newFolder();
  await run(() => importFile(saved(EXPORT.replaceAll("One", "\u009bOne\u202e")), { data }));
  const options = { data, json: true };
  for (const command of [games, exportTable, (given) => inspect(chat.games.live, given)]) {
    const { stdout } = await run(() => command(options));
    expect(stdout).toContain("\\u009bOne\\u202e");
    expect(stdout).not.toMatch(/[\u009b\u202e]/);
  }
});

test("a folder in use is imported into and exported, to a file for its owner alone", async () => {
  const [data, out] = [newFolder(), saved("an older export")];
  const { publicKey, botToken } = new StandIn();
  const clock = { now: () => chat.at, sleep: async () => {} };
  const options = { port: 0, dataDir: data, publicKey, botToken, operators: [], clock };
  const host = await startHost({ ...options, apiUrl: "http://127.0.0.1:9" });
  try {
    await host.idle();
    await run(() => importFile(saved(EXPORT), { data }));
    expect((await run(() => exportTable({ data, out }))).stdout).toBe("");
  } finally {
    await host.close();
  }
  expect(fs.readFileSync(out, "utf8")).toBe(EXPORT);
  expect(fs.statSync(out).mode & 0o777).toBe(0o600);
});

test("an export that fails leaves the older one, and nothing beside it", async () => {
  const out = saved("an older export");
  async function* failing() {
    yield "a face";
    throw new Error("The table went away.");
  }
  await expect(writeWhole(out, failing())).rejects.toThrow(/^The table went away/);
  await expect(writeWhole(join(out, ".."), [])).rejects.toThrow("it is not a plain file");
  await expect(writeWhole(`${out}s/games`, [])).rejects.toThrow(/games: ENOENT: no such file/);
  if (canFillDisk) {
    fillDisk(100);
    await expect(writeWhole(out, [EXPORT])).rejects.toThrow(`Cannot write ${out}: EFBIG`);
  }
  expect(fs.readdirSync(join(out, ".."))).toEqual(["saved"]);
  expect(fs.readFileSync(out, "utf8")).toBe("an older export");
});

test("Ctrl-C during an export leaves no part of it", async () => {
  const folder = newFolder();
  const script = `import { writeWhole } from "./src/cli/private-files.ts";
    await writeWhole(process.argv[1], process.stdin);`;
  const args = ["--import", "tsx", "--input-type=module", "-e", script, join(folder, "out")];
  const child = spawn(process.execPath, args);
  await vi.waitUntil(() => fs.readdirSync(folder).length > 0, { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("Ctrl-C during an import from standard input leaves no copy", async () => {
  const TMPDIR = newFolder();
  const args = ["dist/cli/main.js", "admin", "import", "-", "--data", join(TMPDIR, "data")];
  const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR } });
  // This is more than a pipe holds, so the copy has begun once it is taken.
  await new Promise((taken) => child.stdin.write(EXPORT.repeat(100), taken));
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(fs.readdirSync(TMPDIR)).toEqual([]);
});
