/** A handler reads a command or a control, calls one action, and shows what that gives. */

import * as z from "zod/mini";
import type { Answer } from "../discord/answer.ts";
import type { Choice } from "../discord/components.ts";
import type { Control, CustomId, Pressed } from "../discord/controls.ts";
import type { Option } from "../discord/options.ts";
import { refuse } from "../system/refusal.ts";
import type { Refusal, Words } from "../words/en.ts";
import type { Request } from "./request.ts";

/** The router words a refusal, privately. */
export type Reply = Answer | Refusal;

export type OptionName = keyof Words["options"];
type Options = { readonly [Name in OptionName]?: Option };
type Values<O> = { [Name in keyof O]: O[Name] extends Option<infer T> ? T : never };

interface Traits {
  /** It may take seconds, so it is deferred without a first attempt, and cannot answer in place. */
  readonly slow?: true;
  /** It runs even if the player's own item cannot be read, and is then given a blank one. */
  readonly evenIfDamaged?: true;
}

export interface Command<O extends Options = Options, V = unknown> extends Traits {
  readonly name: keyof Words["commands"];
  readonly options: O;
  readonly run: (request: Request, values: V) => Reply | Promise<Reply>;
  /** For each option with autocomplete, its choices given what has been typed. */
  readonly complete?: {
    readonly [Name in OptionName]?: (request: Request, typed: string) => Promise<Choice[]>;
  };
}

export interface ControlHandler extends Traits {
  readonly name: string;
  readonly press: (request: Request, id: CustomId) => Reply | Promise<Reply>;
}

export type Handler = Command | ControlHandler;

/** Checks the options' values before `run` sees them, and gives it their types. */
export function command<O extends Options>(spec: Command<O, Values<O>>): Command {
  const shape = Object.entries(spec.options).map(([name, { schema }]) => [name, schema]);
  const schema = z.object(Object.fromEntries(shape));
  return {
    ...spec,
    run(request, given) {
      const values = schema.safeParse(given);
      return values.success ? spec.run(request, values.data as Values<O>) : refuse("bad-option");
    },
  };
}

/** The same for a control's fields. */
export function on<V>(
  control: Control<V>,
  run: (request: Request, values: V & Pressed) => Reply | Promise<Reply>,
  traits: Traits = {},
): ControlHandler {
  return {
    ...traits,
    name: control.name,
    press(request, id) {
      const values = control.read(id, request.interaction.picked);
      return values ? run(request, values) : refuse("unknown");
    },
  };
}
