// What the stand-in remembers. Parts that a bot sends keep Discord's own field names.
import type { Row } from "./message-form.ts";

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
  /** Their permissions in every server, as Discord writes them. */
  permissions: string;
  readonly dmId: string;
  locale: string;
  /** The error that a DM to them gets, while their DMs are closed. */
  dmError?: number;
  /** By server. */
  nicknames?: Readonly<Record<string, string | undefined>>;
}

/** A channel or a thread. Everyone is in every server and group; a DM is one user's, with the bot. */
export interface Place {
  readonly id: string;
  readonly kind: "server" | "dm" | "group";
  readonly name: string;
  readonly guildId?: string;
  locale?: string;
  readonly recipient?: string;
  /** Set where the bot is absent: the users who brought the app on their own accounts. */
  installedBy?: readonly string[];
  /** The server lets users' own apps answer ephemerally only. */
  readonly onlyEphemeral?: boolean;
  /** The error that the bot token gets here, once the channel is lost. */
  lost?: number;
  /** Set in a private channel: the only users who can see it. */
  readonly members?: readonly string[];
  /** Set once the bot's permissions here differ from those that it was installed with. */
  botPermissions?: string;
  /** A thread has its parent's members and permissions. */
  readonly thread?: { readonly parentId: string; archived: boolean; locked: boolean };
  /** Set in a private thread: whether the bot has been added to it. */
  hasBotIn?: boolean;
  /** A voice channel's chat. */
  readonly isVoice?: boolean;
  /** What AutoMod refuses here. */
  blockedWord?: string;
  deleted?: boolean;
}

/** A server's `@everyone` has the server's id. */
export interface Role {
  readonly id: string;
  readonly guildId: string;
  readonly name: string;
  readonly mentionable: boolean;
  readonly members: readonly string[];
}

export interface Upload {
  readonly filename: string;
  readonly contentType: string;
  readonly size: number;
  /** Empty with `keepFiles: false`, and after a restore. */
  readonly bytes: Uint8Array;
}

export interface Attachment extends Upload {
  readonly id: string;
  /** The alt text. */
  readonly description?: string;
}

/** The interaction that a message answers. */
export interface Origin {
  readonly id: string;
  readonly type: number;
  readonly userId: string;
  readonly owners: Readonly<Record<string, string>>;
  readonly command?: string;
}

/** Never changed in place: a message that you hold is a snapshot. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly content: string;
  readonly components: readonly Row[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  /** The one user who can see it, if it is ephemeral. */
  readonly onlyFor?: string;
  /** The users whom it really mentions, after `allowed_mentions`. */
  readonly pings: readonly string[];
  /** The roles that it really mentions. */
  readonly rolePings?: readonly string[];
  /** The id of the message that it replies to. */
  readonly replyTo?: string;
  readonly origin?: Origin;
  readonly nonce?: string;
  readonly sentAt: number;
  readonly editedAt?: number;
}

type Translations = Readonly<Record<string, string | undefined>> | null;

export interface Choice {
  readonly name: string;
  readonly name_localizations?: Translations;
  readonly value: string | number;
}

export interface CommandOption {
  readonly type: number;
  readonly name: string;
  readonly name_localizations?: Translations;
  readonly description: string;
  readonly description_localizations?: Translations;
  readonly options?: readonly CommandOption[];
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly Choice[];
  readonly channel_types?: readonly number[];
  readonly min_value?: number;
  readonly max_value?: number;
  readonly min_length?: number;
  readonly max_length?: number;
}

export interface Command extends CommandOption {
  readonly id: string;
  readonly default_member_permissions?: string | number | null;
  /** Of an Entry Point command. */
  readonly handler?: number;
  readonly integration_types: readonly number[];
  readonly contexts: readonly number[];
}

export interface Application {
  readonly id: string;
  readonly name: string;
  readonly ownerId: string;
  /** Set this to have the app belong to a team of these users. */
  teamIds?: readonly string[];
  /** Set this to turn Public Bot off. */
  isPrivate?: boolean;
  botToken: string;
  commands: readonly Command[];
  /** What `PATCH /applications/@me` has set. */
  settings: {
    readonly interactions_endpoint_url?: string | null;
    readonly integration_types_config?: Readonly<Record<string, unknown>>;
  };
}
