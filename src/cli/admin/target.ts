/** Finds the table that an admin command means. */

import { userInfo } from "node:os";
import { DescribeTableCommand, ResourceNotFoundException } from "@aws-sdk/client-dynamodb";
import { createTableIfMissing, localTable, reachDatabase } from "../../host/database.ts";
import { holdsData } from "../../host/folder.ts";
import { openTable, type Table } from "../../store/database.ts";
import { optional } from "../../system/settings.ts";
import { DEFAULT_STAGE } from "../../system/stage.ts";
import { SECOND } from "../../system/time.ts";
import { causeOf } from "../errors.ts";

export interface AdminOptions {
  readonly stage?: string;
  readonly table?: string;
  readonly data?: string;
  readonly json?: boolean;
}

export interface Target {
  readonly table: Table;
  /** Who is at the terminal, for the audit rows. */
  readonly caller: () => Promise<string>;
}

type Work = (target: Target) => Promise<void>;

/** `create`: a data folder is made if it is missing. A table anywhere else never is. */
export async function withTarget(
  options: AdminOptions & { readonly create?: boolean },
  work: Work,
): Promise<void> {
  const { data, create } = options;
  if (data === undefined) return use(await elsewhere(options), work);
  if (!holdsData(data)) {
    if (!create) throw new Error(`${data} is not a data folder of \`downfall serve\` or \`play\`.`);
    console.error(`Starting a new data folder in ${data}.`);
  }
  const database = await reachDatabase(data);
  try {
    const name = options.table ?? optional("DOWNFALL_TABLE");
    const table = localTable(database.endpoint, name);
    if (create) await createTableIfMissing(table);
    await use({ table, caller: localUser }, work);
  } finally {
    await database.close();
  }
}

async function elsewhere({ stage = DEFAULT_STAGE, table }: AdminOptions): Promise<Target> {
  // The server that `downfall serve` uses with the same setting.
  const endpoint = optional("AWS_ENDPOINT_URL_DYNAMODB");
  if (table && endpoint) return { table: localTable(endpoint, table), caller: localUser };

  const name = table ?? (await tableOf(stage).catch(explain(`find the stage ${stage}`)));
  return {
    table: openFarTable(name),
    caller: () => awsCaller().catch(explain("tell who you are, so nothing is revealed or changed")),
  };
}

/** A terminal can be far from its table, and has no three seconds to keep. */
export function openFarTable(name: string): Table {
  const requestHandler = {
    connectionTimeout: 10 * SECOND,
    requestTimeout: 60 * SECOND,
    throwOnRequestTimeout: true,
  };
  return openTable(name, { requestHandler, maxAttempts: 6 });
}

async function use(target: Target, work: Work): Promise<void> {
  const { client, name } = target.table;
  try {
    await client.send(new DescribeTableCommand({ TableName: name })).catch((error: unknown) => {
      if (!(error instanceof ResourceNotFoundException)) explain(`open the table ${name}`)(error);
      throw new Error(
        `There is no table ${name}. Check its name, and on AWS the account and region.`,
      );
    });
    await work(target);
  } finally {
    client.destroy();
  }
}

function explain(attempt: string): (cause: unknown) => never {
  return (cause) => {
    const cure = "AWS_PROFILE and AWS_REGION choose the account. For local games, give --data.";
    throw new Error(`Cannot ${attempt}: ${causeOf(cause)}\n${cure}`, { cause });
  };
}

async function tableOf(stage: string): Promise<string> {
  return (await import("../deploy/stage.ts")).stageOutput(stage, "TableName");
}

async function awsCaller(): Promise<string> {
  const { GetCallerIdentityCommand, STSClient } = await import("@aws-sdk/client-sts");
  const { Arn } = await new STSClient().send(new GetCallerIdentityCommand());
  if (!Arn) throw new Error("AWS named no caller");
  return Arn;
}

async function localUser(): Promise<string> {
  try {
    return `local user ${userInfo().username}`;
  } catch {
    // In a container, a user often has a number and no name.
    return `local user ${process.getuid?.()}`;
  }
}
