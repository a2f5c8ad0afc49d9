/** The page's conversation with its server: the sheet that it has, and what it is waiting for. */
import type { Move } from "../../game/move.ts";
import type { Answer, Ask, PuzzleStep, Sheet } from "../protocol.ts";
import { keep, kept } from "./link.ts";
import { pauseBeforeNews } from "./model/news.ts";
import { ask, newAct } from "./server.ts";

export interface State {
  readonly sheet?: Sheet;
  /** When the sheet came, by this device's clock. */
  readonly since: number;
  /** `unanswered`: something that the player asked for. `out-of-touch`: only news. */
  readonly status: "ready" | "asking" | "unanswered" | "out-of-touch" | "refused";
  /** How many other games wait, if the player came by their list. */
  readonly othersWaiting: number;
}

export interface Actions {
  readonly play: (move: Move) => void;
  readonly step: (step: PuzzleStep) => void;
  readonly nextGame: () => void;
  readonly tryAgain: () => void;
}

export type Session = State & Actions;

/** Opens the key that is kept, and tells of every change from then on. */
export function startSession(onChange: (session: Session) => void): void {
  let state: State = { since: 0, status: "asking", othersWaiting: 0 };
  let lastAsked: Ask | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Only the answer to the latest question counts: news may be refused for a key just spent. */
  let latest = 0;

  function update(change: Partial<State>): void {
    state = { ...state, ...change };
    onChange({ ...state, ...actions });
    clearTimeout(timer);
    const { sheet, since } = state;
    if (sheet?.kind !== "game") return;
    const isOwnTurn = sheet.view.toMove === sheet.view.seat;
    timer = setTimeout(askForNews, pauseBeforeNews(Date.now() - since, isOwnTurn));
  }

  async function send(question: Ask): Promise<void> {
    const turn = ++latest;
    lastAsked = question;
    if ("act" in question) keep({ unanswered: question });
    update({ status: "asking" });
    const answer = await ask(question);
    if (turn !== latest) return;
    if (answer) receive(question, answer);
    else update({ status: "unanswered" });
  }

  async function askForNews(): Promise<void> {
    const { sheet } = state;
    if (document.hidden || !isFree() || sheet?.kind !== "game" || sheet.ending) return;
    const turn = ++latest;
    const question = { ask: "news", key: sheet.key, version: sheet.version } as const;
    const answer = await ask(question);
    if (turn !== latest) return;
    if (answer) receive(question, answer);
    else update({ status: "out-of-touch" });
  }

  function receive(question: Ask, answer: Answer): void {
    const { list } = kept();
    if (answer.kind === "no-news") update({ status: "ready" });
    else if (answer.kind === "refused") {
      keep({ unanswered: undefined });
      // One game of a list may have moved on, while the others still wait.
      if (list && question.ask === "open" && question.key !== list) void open(list);
      else update({ status: "refused" });
    } else {
      const others = answer.kind === "game" ? answer.othersWaiting : undefined;
      if (others !== undefined) keep({ list: question.key, othersWaiting: others });
      keep({ key: answer.key, unanswered: undefined });
      const { othersWaiting = 0 } = kept();
      update({ sheet: answer, since: Date.now(), status: "ready", othersWaiting });
    }
  }

  function open(key: string): Promise<void> {
    return send({ ask: "open", key });
  }

  function isFree(): boolean {
    return state.status === "ready" || state.status === "out-of-touch";
  }

  function change(what: { ask: "play"; move: Move } | { ask: "step"; step: PuzzleStep }): void {
    const { sheet } = state;
    if (!isFree() || !sheet || !("version" in sheet)) return;
    void send({ ...what, key: sheet.key, version: sheet.version, act: newAct() });
  }

  const actions: Actions = {
    play: (move) => change({ ask: "play", move }),
    step: (step) => change({ ask: "step", step }),
    nextGame() {
      const { list } = kept();
      if (list && state.sheet?.kind === "game") {
        void send({ ask: "next", key: list, after: state.sheet.id });
      }
    },
    tryAgain() {
      if (lastAsked && state.status === "unanswered") void send(lastAsked);
    },
  };

  document.addEventListener("visibilitychange", askForNews);
  addEventListener("online", askForNews);
  const { key, unanswered } = kept();
  if (unanswered) void send(unanswered);
  else if (key) void open(key);
  else update({ status: "refused" });
}
