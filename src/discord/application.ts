import {
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  type RESTPutAPIApplicationCommandsJSONBody,
  OAuth2Scopes as Scope,
  TeamMemberMembershipState,
  TeamMemberRole,
} from "discord-api-types/v10";
import * as z from "zod/mini";
import { bitsOf, NEEDED } from "./permissions.ts";
import type { Rest } from "./rest.ts";

const withId = z.object({ id: z.string() });

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  verify_key: z.string(),
  bot_public: z._default(z.boolean(), true),
  interactions_endpoint_url: z.nullish(z.string()),
  privacy_policy_url: z.nullish(z.string()),
  terms_of_service_url: z.nullish(z.string()),
  owner: z.nullish(withId),
  team: z.nullish(
    z.object({
      members: z.array(
        z.object({ user: withId, membership_state: z.number(), role: z.optional(z.string()) }),
      ),
    }),
  ),
});

export interface Application {
  readonly id: string;
  readonly name: string;
  readonly publicKey: string;
  /** Where Discord sends its interactions. */
  readonly endpointUrl: string | undefined;
  /** Whether it has the addresses of a privacy policy and of terms. Only the portal can set them. */
  readonly hasPolicies: boolean;
  /** Whether anyone may add it to a server, or only its owners. */
  readonly isPublic: boolean;
  /** The owner, or those members of the team that owns it who may change it. */
  readonly owners: readonly string[];
}

const PERMISSIONS = bitsOf(NEEDED);

export async function readApplication(rest: Rest): Promise<Application> {
  const found = applicationSchema.parse(await rest({ method: "GET", path: "/applications/@me" }));
  const { id, name, verify_key, bot_public, owner, team } = found;
  const members = team?.members.filter(
    (member) =>
      member.membership_state === TeamMemberMembershipState.Accepted &&
      member.role !== TeamMemberRole.ReadOnly,
  );
  const owners = members?.map(({ user }) => user.id) ?? (owner ? [owner.id] : []);
  const endpointUrl = found.interactions_endpoint_url || undefined;
  const hasPolicies = !!found.privacy_policy_url && !!found.terms_of_service_url;
  return {
    id,
    name,
    publicKey: verify_key,
    endpointUrl,
    hasPolicies,
    isPublic: bot_public,
    owners,
  };
}

/** Lets the app be installed to a server or to a user, each with the least that it needs. */
export async function allowInstalls(rest: Rest, { isPublic }: Application): Promise<void> {
  const toServer = { scopes: [Scope.ApplicationsCommands, Scope.Bot], permissions: PERMISSIONS };
  const toUser = { scopes: [Scope.ApplicationsCommands], permissions: "0" };
  // A private app may not have default install settings, so its link carries them instead.
  const integration_types_config = isPublic
    ? {
        [Install.GuildInstall]: { oauth2_install_params: toServer },
        [Install.UserInstall]: { oauth2_install_params: toUser },
      }
    : { [Install.GuildInstall]: {}, [Install.UserInstall]: {} };
  await rest({ method: "PATCH", path: "/applications/@me", body: { integration_types_config } });
}

const commandsSchema = z.array(z.looseObject({ type: z.optional(z.number()) }));

/** Replaces every command but the Entry Point of an app with Activities, which Discord guards. */
export async function registerCommands(
  rest: Rest,
  applicationId: string,
  commands: RESTPutAPIApplicationCommandsJSONBody,
): Promise<void> {
  const path = `/applications/${applicationId}/commands`;
  const kept = commandsSchema
    .parse(await rest({ method: "GET", path: `${path}?with_localizations=true` }))
    .filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  await rest({ method: "PUT", path, body: [...commands, ...kept] });
}

/** Discord tries the endpoint before it answers, which can take a cold start or two. */
export async function setEndpoint(rest: Rest, url: string): Promise<void> {
  const body = { interactions_endpoint_url: url };
  await rest({ method: "PATCH", path: "/applications/@me", body, timeout: 30_000 });
}

export async function connectApplication(
  rest: Rest,
  wanted: { commands: RESTPutAPIApplicationCommandsJSONBody; endpointUrl: string },
): Promise<Application> {
  const application = await readApplication(rest);
  await allowInstalls(rest, application);
  await registerCommands(rest, application.id, wanted.commands);
  await setEndpoint(rest, wanted.endpointUrl);
  return application;
}

/** With no scopes in the link, Discord offers both kinds of install that `allowInstalls` set. */
export function installLink({ id, isPublic }: Application): string {
  const settings = isPublic ? "" : `&scope=applications.commands+bot&permissions=${PERMISSIONS}`;
  return `https://discord.com/oauth2/authorize?client_id=${id}${settings}`;
}
