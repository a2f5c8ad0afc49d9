// The page: what a phone fetches and how smoothly a wheel turns there, and what a live game costs.
import assert from "node:assert";
import { randomBytes } from "node:crypto";
import { gunzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { pauseBeforeNews } from "../src/board/page/model/news.ts";
import { ASK_PATH, type Ask, type GameSheet } from "../src/board/protocol.ts";
import type { HttpResult } from "../src/discord/request.ts";
import { NOTCHES, otherSeat, type PerSeat, type Seat } from "../src/game/frame.ts";
import { createSigner } from "../src/player/kinds/secret.ts";
import { writeKey } from "../src/player/model/keys.ts";
import { listen } from "../src/playground/stand-in/listen.ts";
import { chooseMove } from "../src/strategy/computer.ts";
import { MINUTE } from "../src/system/time.ts";
import { PHONE, touchWheel, wheelOn } from "../test/browser/by-hand.ts";
import { launchChromium } from "../test/browser/chromium.ts";
import { billFor } from "./bill.ts";
import { total } from "./cost.ts";
import { printTable, type Scale, sum, type Verdict, verdict } from "./figures.ts";
import { type Pairing, startGame } from "./rig/players.ts";
import { type Rig, withRig } from "./rig/rig.ts";
import { counted, type TalliedCall } from "./rig/tally.ts";

const SLOWED = 4;
/** In milliseconds: a frame at 60 a second, and the jitter of its timestamp. */
const LONG_FRAME = 17;
const LIVE_GAME = 10 * MINUTE;

export async function page(scale: Scale): Promise<Verdict[]> {
  return [
    ...(await withRig("timing", (rig) => onPhone(rig, scale({ quick: 1, usual: 5 })))),
    ...(await withRig("counting", (rig) => liveGame(rig, scale({ quick: 4, usual: Infinity })))),
  ];
}

async function keyTo(rig: Rig, game: Pairing, seat: Seat): Promise<string> {
  const pass = { to: "seat", user: game[seat].id, game: game.id, turns: 0 } as const;
  return writeKey(pass, await createSigner().secret(rig.table));
}

function visit(rig: Rig, method: string, rawPath: string, body?: string): Promise<HttpResult> {
  const headers = { "accept-encoding": "gzip" };
  return rig.page.invoke({ rawPath, requestContext: { http: { method } }, headers, body });
}

function bytesOf({ body = "" }: HttpResult): Buffer {
  return Buffer.from(body, "base64");
}

async function onPhone(rig: Rig, drags: number): Promise<Verdict[]> {
  const fetched: number[] = [];
  // An execution environment has one event at a time.
  let last: Promise<unknown> = Promise.resolve();
  const site = await listen(async (request) => {
    const body = await request.text();
    const answer = last.then(() => visit(rig, request.method, new URL(request.url).pathname, body));
    last = answer;
    const result = await answer;
    fetched.push(bytesOf(result).length);
    return new Response(bytesOf(result), { status: result.statusCode, headers: result.headers });
  }, 0);
  const browser = await launchChromium();
  try {
    const phone = await browser.newContext(PHONE);
    const link = `${site.url}/board#${await keyTo(rig, await startGame(rig), "front")}`;
    async function open(): Promise<Page> {
      const tab = await phone.newPage();
      const controls = await phone.newCDPSession(tab);
      await controls.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
      await tab.goto(link);
      await wheelOn(tab, 1).waitFor();
      return tab;
    }
    const first = await open();
    await first.waitForLoadState("networkidle");
    await first.close();
    const kilobytes = sum(fetched.splice(0)) / 1000;
    const later = await open();
    const trips = fetched.length;
    const frames = await framesOfDrags(later, drags);
    const long = (100 * frames.filter((frame) => frame > LONG_FRAME).length) / frames.length;
    return [
      verdict("page: fetched for a first board, gzipped", kilobytes, "at most 50 kB"),
      verdict("page: round trips on a later visit", trips, "at most 2"),
      verdict(`page: frames over ${LONG_FRAME} ms, of ${frames.length}`, long, "at most 5%"),
    ];
  } finally {
    await browser.close();
    await site.close();
  }
}

/** Each frame's milliseconds, while the first wheel goes round twice, taking counters, and back. */
async function framesOfDrags(tab: Page, drags: number): Promise<number[]> {
  const finger = await touchWheel(tab, 1);
  await tab.evaluate(`{
    window.times = [];
    const note = (time) => { times.push(time); requestAnimationFrame(note); };
    requestAnimationFrame(note);
  }`);
  for (let drag = 0; drag < drags; drag++) {
    await finger.turn((drag % 2 ? -2 : 2) * NOTCHES, { stepsToANotch: 3 });
  }
  const times = await tab.evaluate<number[]>("times");
  await finger.lift();
  return times.slice(1).map((time, n) => time - times[n]);
}

/** A quick game in which both stay on the page, and one of them is always asking for news. */
async function liveGame(rig: Rig, mostTurns: number): Promise<Verdict[]> {
  const calls: TalliedCall[] = [];
  async function tally<T>(
    by: "interactions" | "page",
    work: Promise<T>,
  ): Promise<[T, TalliedCall]> {
    const call = await counted(rig, by, work);
    calls.push(call);
    for (let key = rig.meter.stream.shift(); key; key = rig.meter.stream.shift()) {
      calls.push(await counted(rig, "worker", rig.wake(key)));
    }
    return [await work, call];
  }
  async function ask(question: Ask): Promise<[GameSheet, TalliedCall]> {
    const [result, call] = await tally(
      "page",
      visit(rig, "POST", ASK_PATH, JSON.stringify(question)),
    );
    const bytes = bytesOf(result);
    Object.assign(call, { bytesSent: bytes.length });
    const text = result.headers?.["content-encoding"] ? gunzipSync(bytes) : bytes;
    return [JSON.parse(text.toString()), call];
  }
  const news = ({ key, version }: GameSheet): Ask => ({ ask: "news", key, version });

  const send: Rig["send"] = async (draft) => (await tally("interactions", rig.send(draft)))[0];
  const game = await startGame({ ...rig, send }, "quick");
  const sheets: PerSeat<GameSheet> = {
    front: (await ask({ ask: "open", key: await keyTo(rig, game, "front") }))[0],
    back: (await ask({ ask: "open", key: await keyTo(rig, game, "back") }))[0],
  };
  const [moves, polls]: TalliedCall[][] = [[], []];
  for (let seat = sheets.front.view.toMove; seat && moves.length < mostTurns; ) {
    const { key, version, view } = sheets[seat];
    const other = otherSeat(seat);
    polls.push((await ask(news(sheets[other])))[1]);
    const [act, move] = [randomBytes(16).toString("hex"), chooseMove(view, "easy", 1)];
    const [played, call] = await ask({ ask: "play", key, version, act, move });
    assert(played.version === version + 1, "A move from the page was not played.");
    moves.push(call);
    Object.assign(sheets, { [seat]: played, [other]: (await ask(news(sheets[other])))[0] });
    seat = played.view.toMove;
  }

  const asked = LIVE_GAME / pauseBeforeNews(0, false) + LIVE_GAME / pauseBeforeNews(0, true);
  const bill = billFor([...calls, total(polls, asked / polls.length - 1)]);
  const cents = 100 * sum(Object.values(bill));
  printTable("A live game", { [`${moves.length} turns, and ${asked} asks for news`]: { cents } });
  const most = (some: TalliedCall[]): number => Math.max(...some.map((one) => one.tableCalls));
  const botTokenCalls = sum(calls.map((call) => call.botTokenCalls));
  return [
    verdict("page: DynamoDB calls before a move's answer", most(moves), "at most 2"),
    verdict("page: DynamoDB calls for news", most(polls), "at most 1"),
    verdict("page: a live game of 10 minutes", cents, "at most 0.25 cents"),
    verdict("page: its bot-token calls", botTokenCalls, "at most 20"),
  ];
}
