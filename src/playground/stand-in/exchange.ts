import {
  InteractionResponseType as Answer,
  RESTJSONErrorCodes as Code,
  InteractionType,
} from "discord-api-types/v10";
import * as z from "zod/mini";
import { choices } from "./command-form.ts";
import { flags, LOADING, messageForm } from "./message-form.ts";
import {
  blankMessage,
  editMessage,
  existingMessage,
  sendMessage,
  type Uploads,
} from "./messages.ts";
import type { Choice, Message, Origin, Place } from "./model.ts";
import { invalid, parseForm, Refusal } from "./refusal.ts";
import type { World } from "./world.ts";

const DEADLINE = 3000;
const TOKEN_LIFE = 15 * 60_000;
const FOLLOW_UPS_WITHOUT_BOT = 5;

const answerForm = z.discriminatedUnion("type", [
  z.object({
    type: z.literal([Answer.ChannelMessageWithSource, Answer.UpdateMessage]),
    data: messageForm,
  }),
  z.object({
    type: z.literal([Answer.DeferredChannelMessageWithSource, Answer.DeferredMessageUpdate]),
    data: z.optional(z.object({ flags: z.nullish(flags) })),
  }),
  z.object({
    type: z.literal(Answer.ApplicationCommandAutocompleteResult),
    data: z.object({ choices }),
  }),
]);

const ANSWERS: Readonly<Record<number, readonly number[]>> = {
  [InteractionType.ApplicationCommand]: [
    Answer.ChannelMessageWithSource,
    Answer.DeferredChannelMessageWithSource,
  ],
  [InteractionType.MessageComponent]: [
    Answer.ChannelMessageWithSource,
    Answer.DeferredChannelMessageWithSource,
    Answer.DeferredMessageUpdate,
    Answer.UpdateMessage,
  ],
  [InteractionType.ApplicationCommandAutocomplete]: [Answer.ApplicationCommandAutocompleteResult],
};

/** One interaction, and all that its token may do. */
export class Exchange {
  readonly origin: Origin;
  /** The type of the first answer, once there is one. */
  type: number | undefined;
  choices: readonly Choice[] = [];
  /** Why the first answer was refused, if it was. */
  refusal: string | undefined;
  /** The messages that this token wrote, as it left them. */
  readonly written = new Map<string, Message>();
  readonly #world: World;
  readonly #place: Place;
  readonly #startedAt: number;
  #originalId: string | undefined;
  #followUps = 0;

  constructor(world: World, place: Place, origin: Origin, pressedId?: string) {
    this.origin = origin;
    this.#world = world;
    this.#place = place;
    this.#startedAt = world.clock.now();
    this.#originalId = pressedId;
  }

  get expired(): boolean {
    return this.#world.clock.now() - this.#startedAt > TOKEN_LIFE;
  }

  /** The first answer, by callback or in the HTTP response. */
  answer(body: unknown, uploads: Uploads): Message | undefined {
    try {
      return this.#answer(body, uploads);
    } catch (error) {
      if (error instanceof Refusal) this.refusal = `${error.code} ${error.message}`;
      throw error;
    }
  }

  #answer(body: unknown, uploads: Uploads): Message | undefined {
    if (this.type !== undefined) throw new Refusal(Code.InteractionHasAlreadyBeenAcknowledged);
    if (this.#world.clock.now() - this.#startedAt > DEADLINE)
      throw new Refusal(Code.UnknownInteraction);
    const answer = parseForm(answerForm, body);
    if (!ANSWERS[this.origin.type]?.includes(answer.type)) {
      throw invalid(`answer ${answer.type} to interaction type ${this.origin.type}`);
    }

    let message: Message | undefined;
    if (answer.type === Answer.ChannelMessageWithSource) {
      message = sendMessage(this.#world, this.#blank(answer.data.flags), answer.data, uploads);
    } else if (answer.type === Answer.DeferredChannelMessageWithSource) {
      message = this.#world.put(this.#blank((answer.data?.flags ?? 0) | LOADING));
    } else if (answer.type === Answer.UpdateMessage) {
      message = editMessage(this.#world, this.#originalId, answer.data, uploads);
    } else if (answer.type === Answer.ApplicationCommandAutocompleteResult) {
      this.choices = answer.data.choices;
    }
    this.type = answer.type;
    this.#originalId = message?.id ?? this.#originalId;
    return message && this.#wrote(message);
  }

  followUp(body: unknown, uploads: Uploads): Message {
    this.#requireAnswer();
    // A follow-up takes the place of a waiting deferral, and so gets its visibility.
    const original = this.#world.messages.get(this.#originalId ?? "");
    if (original && original.flags & LOADING) return this.edit("@original", body, uploads);

    if (this.#place.installedBy && this.#followUps >= FOLLOW_UPS_WITHOUT_BOT) {
      throw new Refusal(Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages);
    }
    const form = parseForm(messageForm, body);
    const message = sendMessage(this.#world, this.#blank(form.flags), form, uploads);
    this.#followUps++;
    return this.#wrote(message);
  }

  read(id: string): Message {
    this.#requireAnswer();
    if (id !== "@original" && !this.written.has(id)) throw new Refusal(Code.UnknownMessage);
    return existingMessage(this.#world, id === "@original" ? this.#originalId : id);
  }

  edit(id: string, body: unknown, uploads: Uploads): Message {
    const message = this.read(id);
    return this.#wrote(editMessage(this.#world, message.id, parseForm(messageForm, body), uploads));
  }

  #requireAnswer(): void {
    if (this.type === undefined || this.type === Answer.ApplicationCommandAutocompleteResult)
      throw new Refusal(Code.UnknownWebhook);
  }

  #blank(bits?: number | null): Message {
    return blankMessage(this.#world, this.#place, bits ?? 0, this.origin);
  }

  #wrote(message: Message): Message {
    this.written.set(message.id, message);
    return message;
  }
}
