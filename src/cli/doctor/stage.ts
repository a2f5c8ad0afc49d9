import { CloudFormationClient, paginateListStackResources } from "@aws-sdk/client-cloudformation";
import { GetParameterCommand, ParameterNotFound, SSMClient } from "@aws-sdk/client-ssm";
import { MINE, NONE, stackName, tokenParameter } from "../../system/stage.ts";
import { openFarTable } from "../admin/target.ts";
import { whoMayPlay } from "../deploy/choices.ts";
import { type DeployedStage, findStage, notDeployed, type Settings } from "../deploy/stage.ts";
import { causeOf } from "../errors.ts";
import { judgeAddress, judgeAlarms, judgeStream, judgeSweep, type Stack } from "./aws.ts";
import { examineDiscord } from "./discord.ts";
import { examine, type Finding, failed, ok, type Verdict, warning } from "./finding.ts";
import { judgeOwed } from "./owed.ts";
import { examinePage } from "./page.ts";

const mayNot = (action: string): string => `Your AWS credentials must be allowed ${action}.`;

export async function examineStage(stage: string): Promise<Finding[]> {
  const stack = await readStack(stage);
  if ("status" in stack) return [{ check: "stack", ...stack }];
  const { settings, outputs } = stack.deployed;
  const run = (command: string): string => `run \`downfall ${command} --stage ${stage}\``;
  const unanswered = (name: string): string =>
    "Status 403 means that the URL has lost its public permissions, and 429 that the " +
    `function is throttled. For others, read the log ${stackName(stage)}-${name}Log….`;

  const findings = await Promise.all([
    { check: "stack", ...judgeStack(stage, stack.deployed) },
    examineDiscord({
      url: outputs.InteractionsUrl ?? "",
      pageUrl: outputs.PageUrl,
      token: () => storedToken(stage),
      publicKey: settings.PublicKey,
      isHere: false,
      cures: {
        token: `Get a token from the app's Bot page, and ${run("connect")}.`,
        key: `With the token of the app that the stage was deployed for, ${run("connect")}.`,
        endpoint: `To point Discord at this stage, ${run("connect")}.`,
        answer: unanswered("interactions"),
        commands: `To deploy this release with its commands, ${run("deploy")}.`,
      },
    }),
    outputs.PageUrl
      ? examinePage(outputs.PageUrl, unanswered("page"))
      : { check: "page", ...failed("The stage has none.", `To add it, ${run("deploy")}.`) },
    examine("stream", mayNot("lambda:ListEventSourceMappings"), () => judgeStream(stack)),
    examine("sweep", mayNot("cloudwatch:GetMetricStatistics"), () => judgeSweep(stack)),
    examine("owed", mayNot("dynamodb:Query and BatchGetItem"), () =>
      judgeOwed(stage, openFarTable(outputs.TableName ?? "")),
    ),
    examine("alarms", mayNot("cloudwatch:DescribeAlarms"), () => judgeAlarms(stack)),
    examine("address", mayNot("sns:ListSubscriptionsByTopic"), () => judgeAddress(stack)),
    { check: "servers", ...judgeServers(stage, settings) },
  ]);
  return findings.flat();
}

async function readStack(stage: string): Promise<Stack | Verdict> {
  try {
    const deployed = await findStage(stage);
    if (!deployed) return failed(`There is no ${stackName(stage)}.`, notDeployed(stage).message);
    const client = new CloudFormationClient();
    const resources = [];
    for await (const page of paginateListStackResources(
      { client },
      { StackName: stackName(stage) },
    )) {
      resources.push(...(page.StackResourceSummaries ?? []));
    }
    return { stage, deployed, resources };
  } catch (error) {
    const cure =
      "Sign in to AWS, or set AWS_PROFILE and AWS_REGION. For a `serve`, give --url. " +
      mayNot("cloudformation:DescribeStacks and ListStackResources");
    return failed(`It cannot be read: ${causeOf(error)}`, cure);
  }
}

function judgeStack(stage: string, { status }: DeployedStage): Verdict {
  const detail = `${stackName(stage)} is ${status}.`;
  if (/^(CREATE|UPDATE)_COMPLETE/.test(status)) return ok(detail);
  if (status.endsWith("IN_PROGRESS")) return warning(detail, "Wait for it, and look again.");
  const cure = "A deployment failed. The stack's events in CloudFormation say why.";
  // After a whole rollback, the release before it is still at work.
  return status === "UPDATE_ROLLBACK_COMPLETE" ? warning(detail, cure) : failed(detail, cure);
}

function judgeServers(stage: string, settings: Settings): Verdict {
  if (settings.Servers !== MINE || settings.Operators !== NONE) return ok(whoMayPlay(settings));
  return warning(
    "Play starts only where an operator has used the bot, and there is no operator.",
    `Run \`downfall deploy --stage ${stage} --operators YOUR_USER_ID\`.`,
  );
}

/** The worker's own copy: a good token in the shell would prove nothing. */
async function storedToken(stage: string): Promise<string> {
  const Name = tokenParameter(stage);
  const { Parameter } = await new SSMClient()
    .send(new GetParameterCommand({ Name, WithDecryption: true }))
    .catch((error: unknown) => {
      throw error instanceof ParameterNotFound ? new Error(`there is no parameter ${Name}`) : error;
    });
  return Parameter?.Value ?? "";
}
