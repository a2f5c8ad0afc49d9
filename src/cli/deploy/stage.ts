import { CloudFormationClient, DescribeStacksCommand } from "@aws-sdk/client-cloudformation";
import {
  type StageLimit,
  type StageOutput,
  type StageSetting,
  stackName,
} from "../../system/stage.ts";

export type Settings = Partial<Record<StageSetting, string>>;
export type Limits = Partial<Record<StageLimit, string>>;

export interface DeployedStage {
  readonly settings: Settings;
  readonly outputs: Partial<Record<StageOutput, string>> & Limits;
  /** CloudFormation's, such as `UPDATE_COMPLETE`. */
  readonly status: string;
  readonly createdAt: number;
  readonly deployedAt: number;
}

/** The states of a stack whose first deployment has not begun, or failed: CDK makes it anew. */
const NEVER_DEPLOYED = ["REVIEW_IN_PROGRESS", "ROLLBACK_COMPLETE", "ROLLBACK_FAILED"];

/** What a stage was deployed with and what it made, in the shell's account and by default its region. */
export async function findStage(
  stage: string,
  region?: string,
): Promise<DeployedStage | undefined> {
  const describe = new DescribeStacksCommand({ StackName: stackName(stage) });
  const answer = await new CloudFormationClient({ region })
    .send(describe)
    .catch((error: unknown) => {
      if (error instanceof Error && error.message.includes("does not exist")) return undefined;
      throw error;
    });
  const stack = answer?.Stacks?.[0];
  if (stack === undefined || NEVER_DEPLOYED.includes(stack.StackStatus ?? "")) return undefined;
  const { Parameters = [], Outputs = [], StackStatus = "", CreationTime, LastUpdatedTime } = stack;
  return {
    settings: Object.fromEntries(Parameters.map((p) => [p.ParameterKey, p.ParameterValue])),
    outputs: Object.fromEntries(Outputs.map((o) => [o.OutputKey, o.OutputValue])),
    status: StackStatus,
    createdAt: CreationTime?.getTime() ?? 0,
    deployedAt: (LastUpdatedTime ?? CreationTime)?.getTime() ?? 0,
  };
}

export async function stageOutput(stage: string, name: StageOutput): Promise<string> {
  const deployed = await findStage(stage);
  if (deployed === undefined) throw notDeployed(stage);
  const value = deployed.outputs[name];
  if (value === undefined) throw new Error(`The stack ${stackName(stage)} has no output ${name}.`);
  return value;
}

export function notDeployed(stage: string): Error {
  return new Error(
    `The stage ${stage} is not deployed in this AWS account and region. Check --stage, AWS_PROFILE and AWS_REGION, or run \`downfall deploy\`.`,
  );
}
