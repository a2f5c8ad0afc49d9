import {
  RESTJSONErrorCodes as Code,
  ComponentType,
  InteractionType,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import { canSee } from "./access.ts";
import { buttonsOf, menusOf } from "./controls.ts";
import type { Interaction, Interactions, Outcome } from "./interactions.ts";
import type { Button, Menu, MenuOption } from "./message-form.ts";
import type { Account, Command, Message, Place } from "./model.ts";
import { pickersOf } from "./pickers.ts";
import { commandsIn, pickerData, slashData, type Values } from "./slash.ts";
import type { Json } from "./wire.ts";
import { found, Impossible, type World } from "./world.ts";

/**
 * What a user can do. What their app would not allow (an unknown option, a disabled button,
 * another's ephemeral message) throws `Impossible`. `place` defaults to the first server.
 * A message may be an old snapshot, as on a screen that has not caught up.
 */
interface Actions<Result> {
  /** `run("downfall turn", { move: "2+7" })`, by the default names whatever the locale. */
  run(command: string, values?: Values, place?: Place): Result;
  /** The last of `values` is the one being typed. See the outcome's `choices`. */
  autocomplete(command: string, values: Values, place?: Place): Result;
  /** By exact label, pattern or predicate: `press(message, (button) => button.style === 3)`. */
  press(message: Message, which: string | RegExp | ((button: Button) => boolean)): Result;
  /** From any of its menus, by value or exact label, by a label's pattern, or by predicate. */
  pick(message: Message, which: string | RegExp | ((option: MenuOption) => boolean)): Result;
  /** From a menu of channels or roles, by its placeholder or its `custom_id`. */
  select(message: Message, which: string, chosen: { readonly id: string }): Result;
  /** Any `custom_id` on any message, unchecked. With `values` it comes from a menu. */
  forge(message: Message, customId: string, values?: readonly string[]): Result;
}

export interface User extends Actions<Promise<Outcome>> {
  readonly id: string;
  readonly name: string;
  /** Changes the name that Discord sends from now on. */
  rename(name: string): void;
  locale: string;
  /** Their DM with the bot. */
  readonly dm: Place;
  /** The same actions, signed but not sent. Send them, once or often, with `standIn.send`. */
  readonly draft: Actions<Interaction>;
  /** What they can see there now, oldest first. */
  sees(place?: Place): Message[];
  /** The messages that notified them, as they were then, oldest first. */
  readonly notifications: readonly Message[];
  /** The commands that their app lists there, given their permissions. */
  commands(place?: Place): Command[];
  readonly dmsClosed: boolean;
  /** New DMs are refused from now on, with 50007, or with any other code. */
  closeDms(code?: number): void;
  openDms(): void;
}

export function createUser(
  world: World,
  account: Account,
  interactions: Interactions,
  send: (interaction: Interaction) => Promise<Outcome>,
): User {
  const draft = drafts(world, account, interactions);
  return {
    id: account.id,
    name: account.name,
    rename: (name) => void Object.assign(account, { name }),
    dm: world.place(account.dmId),
    draft,
    run: async (...words) => send(draft.run(...words)),
    autocomplete: async (...words) => send(draft.autocomplete(...words)),
    press: async (...words) => send(draft.press(...words)),
    async pick(message, which) {
      const shown = world.messages.get(message.id) ?? message;
      const { menu, option } = optionIn(message, which);
      const picks = world.picks.get(shown) ?? new Map<string, string>();
      const key = `${account.id} ${menu.custom_id}`;
      if (picks.get(key) === option.value) throw new Impossible(PICKED);
      const outcome = await send(draft.pick(message, (it) => it === option));
      if (!outcome.failure) world.picks.set(shown, picks.set(key, option.value));
      return outcome;
    },
    select: async (...words) => send(draft.select(...words)),
    forge: async (...words) => send(draft.forge(...words)),
    sees: (place = home(world)) =>
      canSee(world, account.id, place)
        ? world.latest(place.id, account.id, Infinity).reverse()
        : [],
    commands: (place = home(world)) =>
      commandsIn(world, account, place).filter((it) => !place.guildId || mayUse(account, it)),
    closeDms(code = Code.CannotSendMessagesToThisUser) {
      account.dmError = code;
    },
    openDms() {
      account.dmError = undefined;
    },
    get dmsClosed() {
      return account.dmError !== undefined;
    },
    get notifications() {
      return [...(world.notifications.get(account.id) ?? [])];
    },
    get locale() {
      return account.locale;
    },
    set locale(locale) {
      account.locale = locale;
    },
  };
}

function drafts(world: World, account: Account, interactions: Interactions): Actions<Interaction> {
  function slash(command: string, values: Values, { id }: Place, focused?: string): Interaction {
    const place = enter(world, account, id);
    const data = slashData(world, { account, place }, command, values, focused);
    const type =
      focused === undefined
        ? InteractionType.ApplicationCommand
        : InteractionType.ApplicationCommandAutocomplete;
    return interactions.build({ account, place, type, data, command });
  }

  function forge(
    message: Message,
    custom_id: string,
    values?: readonly string[],
    more?: Json,
  ): Interaction {
    const place = world.place(message.channelId);
    const data = {
      custom_id,
      component_type: values ? ComponentType.StringSelect : ComponentType.Button,
      values,
      ...more,
    };
    return interactions.build({
      account,
      place,
      type: InteractionType.MessageComponent,
      data,
      message,
    });
  }

  function use(
    message: Message,
    control: Pick<Button, "custom_id" | "disabled">,
    values?: string[],
    more?: Json,
  ): Interaction {
    const forThem = (message.onlyFor ?? account.id) === account.id;
    if (!forThem) throw new Impossible(`${account.name} cannot see that message.`);
    enter(world, account, message.channelId);
    if (control.disabled || !control.custom_id) throw new Impossible("That control sends nothing.");
    return forge(message, control.custom_id, values, more);
  }

  return {
    run: (command, values = {}, place = home(world)) => slash(command, values, place),
    autocomplete: (command, values, place = home(world)) =>
      slash(command, values, place, found(Object.keys(values).at(-1), "option being typed")),
    press: (message, which) => use(message, choose(buttonsOf(message), which)),
    pick(message, which) {
      const { menu, option } = optionIn(message, which);
      if (option.default) throw new Impossible(PICKED);
      return use(message, menu, [option.value]);
    },
    select(message, which, { id }) {
      const wanted = pickersOf(message).find((it) =>
        [it.placeholder, it.custom_id].includes(which),
      );
      const picker = found(wanted, `menu ${which}`);
      const actor = { account, place: world.place(message.channelId) };
      return use(message, picker, [id], pickerData(world, actor, picker, id));
    },
    forge,
  };
}

const PICKED = "Picking the picked option sends nothing.";

function optionIn(
  message: Message,
  which: string | RegExp | ((option: MenuOption) => boolean),
): { menu: Menu; option: MenuOption } {
  const menus = menusOf(message);
  const option = choose(
    menus.flatMap((it) => it.options),
    which,
  );
  const menu = menus.find((it) => it.options.includes(option));
  return { menu: found(menu, "such menu"), option };
}

function choose<T extends { label?: string; value?: string }>(
  all: readonly T[],
  which: string | RegExp | ((control: T) => boolean),
): T {
  const chosen = all.find((it) => {
    if (typeof which === "string") return it.value === which || it.label === which;
    return which instanceof RegExp ? which.test(it.label ?? "") : which(it);
  });
  const name = typeof which === "function" ? "such control" : which;
  return found(chosen, `${name} among [${all.map((it) => it.label).join(", ")}]`);
}

function home(world: World): Place {
  for (const place of world.places.values()) {
    if (place.kind === "server" && !place.deleted) return place;
  }
  throw new Impossible("There is no server: add one, or name a place.");
}

/** The place as it is now, if the user can use an app there. */
function enter(world: World, account: Account, id: string): Place {
  const place = world.place(id);
  if (!canSee(world, account.id, place)) {
    throw new Impossible(`${account.name} cannot see that ${place.recipient ? "DM" : "channel"}.`);
  }
  if (place.thread?.archived) throw new Impossible("That thread is archived.");
  return place;
}

function mayUse({ permissions }: Account, command: Command): boolean {
  const needed = command.default_member_permissions ?? undefined;
  const held = BigInt(permissions);
  const isAdministrator = (held & PermissionFlagsBits.Administrator) !== 0n;
  if (needed === undefined || isAdministrator) return true;
  return BigInt(needed) !== 0n && (held & BigInt(needed)) === BigInt(needed);
}
