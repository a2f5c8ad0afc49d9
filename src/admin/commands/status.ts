import { privately } from "../../discord/answer.ts";
import { details, lines, literal, timestamp } from "../../discord/markup.ts";
import { command } from "../../player/command.ts";
import { refuse } from "../../system/refusal.ts";
import { readStatus } from "../actions/games.ts";
import { owingLine } from "../screens/status.ts";
import { isOperator } from "./access.ts";
import { owedLine } from "./inspect.ts";

const SHOWN = 8;

export const status = command({
  name: "downfall-admin status",
  options: {},

  async run(request) {
    if (!isOperator(request)) return refuse("not-operator");
    const { words, now } = request;
    const say = words.admin;
    const { owing, events, others, isPartial, overdue } = await readStatus(request, now);
    const entries = owing
      .slice(0, SHOWN)
      .map(({ id, owed }) => details(`\`${id}\``, owed ? owedLine(words, owed) : say.unreadable));
    return privately(
      lines(
        owing.length > 0 && say.owing(owing.length, isPartial),
        owing.length + events.length + others.length === 0 && say.nothingOwed,
        ...entries,
        ...events.slice(0, SHOWN).map((event) => owingLine(words, event)),
        others.length > 0 && say.alsoOwed(literal(details(...others.slice(0, SHOWN)))),
        overdue !== undefined && say.overdue(timestamp(overdue)),
      ),
    );
  },
});
