/** The one way to pick a turn, in a game, a puzzle or a lesson: a wheel, a preview, and playing it. */

import { type Answer, inPlace } from "../../discord/answer.ts";
import type { Pressed } from "../../discord/controls.ts";
import type { Message } from "../../discord/message.ts";
import type { Wheel } from "../../game/frame.ts";
import type { Move } from "../../game/move.ts";
import { type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { isRash } from "../model/turn.ts";
import type { TurnControls } from "../screens/controls.ts";
import { type Picker, previewScreen, wheelScreen } from "../screens/stops.ts";

interface Picking<At> {
  /** The position that a control names, or what to answer if that wheel cannot be turned in it. */
  open(request: Request, at: At & Pressed, wheel: Wheel): Promise<Opened | Reply> | Opened | Reply;
  play(request: Request, at: At & Pressed, move: Move): Promise<Reply> | Reply;
}

interface Opened {
  readonly kind: "open";
  readonly picker: Picker;
  /** How a step replaces the last, if there is more to it than `inPlace`. */
  readonly show?: (message: Message) => Answer;
}

export function pickingHandlers<At>(controls: TurnControls<At>, picking: Picking<At>): Handler[] {
  return [
    on(controls.wheel, async (request, at) =>
      step(await picking.open(request, at, at.wheel), (picker) => wheelScreen(picker, at.wheel)),
    ),
    on(controls.preview, async (request, at) => {
      const { move } = at;
      const opened = await picking.open(request, at, move.wheel);
      const isPicked = request.interaction.picked !== undefined;
      // A position that has moved on is left to `play` too, which knows if this very pick moved it.
      const needsLook = opened.kind === "open" && isRash(opened.picker.view, move);
      if (isPicked && !request.player.settings.preview && !needsLook) {
        return picking.play(request, at, move);
      }
      return step(opened, (picker) => previewScreen(picker, move, { isPicked }));
    }),
    on(controls.play, (request, at) => picking.play(request, at, at.move)),
  ];
}

function step(opened: Opened | Reply, screen: (picker: Picker) => Message): Reply {
  return opened.kind === "open" ? (opened.show ?? inPlace)(screen(opened.picker)) : opened;
}
