// Sending and editing a message, whichever token does it.
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { botCan, canSee, demandUnlocked } from "./access.ts";
import { EPHEMERAL, LOADING, type MessageForm, SILENT } from "./message-form.ts";
import type { Attachment, Message, Origin, Place, Upload } from "./model.ts";
import { invalid, Refusal } from "./refusal.ts";
import type { World } from "./world.ts";

/** A request's files, by the `n` of their `files[n]` field. */
export type Uploads = ReadonlyMap<string, Upload>;

/** A message with nothing in it yet. Its visibility is fixed here, for good. */
export function blankMessage(world: World, place: Place, flags: number, origin?: Origin): Message {
  const ephemeral = origin && (flags & EPHEMERAL || (place.installedBy && place.onlyEphemeral));
  return {
    id: world.nextId(),
    channelId: place.id,
    content: "",
    components: [],
    attachments: [],
    pings: [],
    flags: ephemeral ? flags | EPHEMERAL : flags,
    onlyFor: ephemeral ? origin.userId : undefined,
    origin,
    sentAt: world.clock.now(),
  };
}

export function sendMessage(
  world: World,
  blank: Message,
  form: MessageForm,
  uploads: Uploads,
): Message {
  const message = world.put(fill(world, blank, form, uploads));
  const place = world.place(message.channelId);
  if (place.thread && !message.onlyFor) place.thread.archived = false;
  if (message.flags & (SILENT | EPHEMERAL)) return message;
  // A DM notifies by itself, unless its reader has just asked for it.
  const { recipient, guildId } = place;
  const byRole = message.rolePings?.flatMap((id) => world.role(guildId, id)?.members ?? []) ?? [];
  const notified = recipient && !message.origin ? [recipient] : [...message.pings, ...byRole];
  for (const userId of new Set(notified)) {
    if (canSee(world, userId, place)) world.notify(userId, message);
  }
  return message;
}

/** An edit notifies nobody, and its flags change nothing. */
export function editMessage(
  world: World,
  id: string | undefined,
  form: MessageForm,
  uploads: Uploads,
): Message {
  const message = existingMessage(world, id);
  const place = world.place(message.channelId);
  if (!message.onlyFor) {
    if (place.thread?.archived) throw new Refusal(Code.InvalidActionOnArchivedThread);
    demandUnlocked(world, place);
  }
  const editedAt = message.flags & LOADING ? undefined : world.clock.now();
  const flags = message.flags & ~LOADING;
  return world.put(fill(world, { ...message, flags, editedAt }, form, uploads));
}

export function existingMessage(world: World, id: string | undefined): Message {
  const message = world.messages.get(id ?? "");
  if (!message) throw new Refusal(Code.UnknownMessage);
  return message;
}

/** A field that is left out stays as it was, and `null` empties it. */
function fill(world: World, old: Message, form: MessageForm, uploads: Uploads): Message {
  const content = form.content === undefined ? old.content : (form.content ?? "").trim();
  const components = form.components === undefined ? old.components : (form.components ?? []);
  const attachments = attach(world, old.attachments, form.attachments, uploads);
  if (content.length + components.length + attachments.length === 0) {
    throw new Refusal(Code.CannotSendAnEmptyMessage);
  }
  const pings = pinged(world, old, content, form.allowed_mentions);
  return { ...old, content, components, attachments, ...pings };
}

function attach(
  world: World,
  old: readonly Attachment[],
  listed: MessageForm["attachments"],
  uploads: Uploads,
): Attachment[] {
  // Without a list, new files join the old ones instead of replacing them.
  if (listed === undefined) {
    return [...old, ...[...uploads.values()].map((file) => ({ ...file, id: world.nextId() }))];
  }
  for (const index of uploads.keys()) {
    if (!listed?.some(({ id }) => String(id) === index)) {
      throw invalid(`files[${index}] is missing from attachments`);
    }
  }
  return (listed ?? []).map(({ id, ...details }) => {
    const upload = uploads.get(String(id));
    if (upload) return { ...upload, ...details, id: world.nextId() };
    const kept = old.find((it) => it.id === id);
    if (!kept) throw invalid(`attachment ${id} has no file`);
    return kept;
  });
}

function pinged(
  world: World,
  { channelId }: Message,
  content: string,
  allowed: MessageForm["allowed_mentions"],
): Pick<Message, "pings" | "rolePings"> {
  const place = world.place(channelId);
  const named = (kind: "users" | "roles", pattern: RegExp): string[] =>
    [...new Set([...content.matchAll(pattern)].map(([, id = ""]) => id))].filter(
      (id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id),
    );
  const mayPingAll = botCan(world, place, "MentionEveryone");
  const pingsAll = allowed.parse?.includes("everyone") && /@(everyone|here)/.test(content);
  return {
    pings: pingsAll && mayPingAll ? [...world.accounts.keys()] : named("users", /<@!?(\d+)>/g),
    rolePings: named("roles", /<@&(\d+)>/g).filter((id) => {
      const role = world.role(place.guildId, id);
      return role && (role.mentionable || mayPingAll);
    }),
  };
}
