import * as z from "zod/mini";
import type { Answer } from "../discord/answer.ts";
import type { Choice } from "../discord/components.ts";
import type { Control, ControlName } from "../discord/controls.ts";
import type { Option } from "../discord/options.ts";
import { refuse } from "../system/refusal.ts";
import type { Refusal, Words } from "../words/en.ts";
import type { Request } from "./request.ts";

/** The router words a refusal, privately. */
export type Reply = Answer | Refusal;

export type OptionName = keyof Words["options"];
type Options = { readonly [Name in OptionName]?: Option };
type Values<O> = { [Name in keyof O]: O[Name] extends Option<infer T> ? T : never };

/** A subcommand, and the controls on the messages that it leads to. */
export interface Command<O extends Options = Options, V = unknown> {
  readonly name: keyof Words["commands"];
  readonly options: O;
  readonly run: (request: Request, values: V) => Promise<Reply>;
  /** For each option with autocomplete, its choices given what has been typed. */
  readonly complete?: {
    readonly [Name in OptionName]?: (request: Request, typed: string) => Promise<Choice[]>;
  };
  readonly controls?: {
    readonly [Name in ControlName]?: (request: Request, control: Control) => Promise<Reply>;
  };
  /** It and its controls may take seconds, so they are deferred without a first attempt. */
  readonly slow?: true;
}

/** Checks the options' values before `run` sees them, and gives it their types. */
export function command<O extends Options>(spec: Command<O, Values<O>>): Command {
  const shape = Object.entries(spec.options).map(([name, { schema }]) => [name, schema]);
  const schema = z.object(Object.fromEntries(shape));
  return {
    ...spec,
    async run(request, given) {
      const values = schema.safeParse(given);
      return values.success ? spec.run(request, values.data as Values<O>) : refuse("bad-option");
    },
  };
}
