/** The one way to pick a turn, in a game, a puzzle or a lesson: a wheel, a preview, and playing it. */

import { type Answer, inPlace } from "../../discord/answer.ts";
import type { Pressed } from "../../discord/controls.ts";
import type { Message } from "../../discord/message.ts";
import type { Wheel } from "../../game/frame.ts";
import type { Move } from "../../game/move.ts";
import { type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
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
  async function step(
    request: Request,
    at: At & Pressed,
    wheel: Wheel,
    screen: (picker: Picker) => Message,
  ): Promise<Reply> {
    const opened = await picking.open(request, at, wheel);
    return opened.kind === "open" ? (opened.show ?? inPlace)(screen(opened.picker)) : opened;
  }

  return [
    on(controls.wheel, (request, at) =>
      step(request, at, at.wheel, (picker) => wheelScreen(picker, at.wheel)),
    ),
    on(controls.preview, (request, at) => {
      const isPicked = request.interaction.picked !== undefined;
      return step(request, at, at.move.wheel, (picker) =>
        previewScreen(picker, at.move, { isPicked }),
      );
    }),
    on(controls.play, (request, at) => picking.play(request, at, at.move)),
  ];
}
