// Sending and editing a message, whichever token does it.
import { EPHEMERAL, LOADING, type MessageForm, SILENT } from "./message-form.ts";
import type { Attachment, Message, Origin, Place, Upload } from "./model.ts";
import { Refusal } from "./refusal.ts";
import type { World } from "./world.ts";

/** A request's files, by the `n` of their `files[n]` field. */
export type Uploads = ReadonlyMap<string, Upload>;

/** A message with nothing in it yet. Its visibility is fixed here, for good. */
export function blankMessage(world: World, place: Place, flags: number, origin?: Origin): Message {
  const ephemeral = origin && (flags & EPHEMERAL || place.onlyEphemeral);
  return {
    id: world.nextId(),
    channelId: place.id,
    content: "",
    embeds: [],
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
  if (message.flags & (SILENT | EPHEMERAL)) return message;
  // A DM notifies by itself, unless its reader has just asked for it.
  const { recipient } = world.place(message.channelId);
  const notified = recipient && !message.origin ? [recipient] : message.pings;
  for (const userId of notified) world.notify(userId, message);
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
  const editedAt = message.flags & LOADING ? undefined : world.clock.now();
  const flags = message.flags & ~LOADING;
  return world.put(fill(world, { ...message, flags, editedAt }, form, uploads));
}

export function existingMessage(world: World, id: string | undefined): Message {
  const message = world.messages.get(id ?? "");
  if (!message) throw new Refusal(10008);
  return message;
}

/** A field that is left out stays as it was, and `null` empties it. */
function fill(world: World, old: Message, form: MessageForm, uploads: Uploads): Message {
  const content = form.content === undefined ? old.content : (form.content ?? "").trim();
  const embeds = form.embeds === undefined ? old.embeds : (form.embeds ?? []);
  const components = form.components === undefined ? old.components : (form.components ?? []);
  const attachments = attach(world, old.attachments, form.attachments, uploads);
  if (content.length + embeds.length + components.length + attachments.length === 0) {
    throw new Refusal(50006);
  }
  for (const picture of embeds.flatMap((embed) => [embed.image, embed.thumbnail])) {
    const name = picture?.url.match(/^attachment:\/\/(.*)/)?.[1];
    if (name !== undefined && !attachments.some((it) => it.filename === name)) {
      throw new Refusal(50035, `an embed shows ${name}, which is not attached`);
    }
  }
  const pings = pinged(world, content, form.allowed_mentions);
  return { ...old, content, embeds, components, attachments, pings };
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
      throw new Refusal(50035, `files[${index}] is missing from attachments`);
    }
  }
  return (listed ?? []).map(({ id, ...details }) => {
    const upload = uploads.get(String(id));
    if (upload) return { ...upload, ...details, id: world.nextId() };
    const kept = old.find((it) => it.id === id);
    if (!kept) throw new Refusal(50035, `attachment ${id} has no file`);
    return kept;
  });
}

function pinged(world: World, content: string, allowed: MessageForm["allowed_mentions"]): string[] {
  if (allowed.parse?.includes("everyone") && /@(everyone|here)/.test(content)) {
    return [...world.accounts.keys()];
  }
  const named = new Set([...content.matchAll(/<@!?(\d+)>/g)].map(([, id = ""]) => id));
  return [...named].filter((id) => allowed.parse?.includes("users") || allowed.users?.includes(id));
}
