// What wakes the worker, and what tells an operator when it fails.
import type { StackResourceSummary } from "@aws-sdk/client-cloudformation";
import {
  CloudWatchClient,
  DescribeAlarmsCommand,
  GetMetricStatisticsCommand,
} from "@aws-sdk/client-cloudwatch";
import { LambdaClient, ListEventSourceMappingsCommand } from "@aws-sdk/client-lambda";
import { ListSubscriptionsByTopicCommand, SNSClient } from "@aws-sdk/client-sns";
import { ALARM_CURES, NONE } from "../../system/stage.ts";
import { DIMENSION, type Metric, NAMESPACE } from "../../system/telemetry.ts";
import { DAY, isoDate, MINUTE } from "../../system/time.ts";
import type { DeployedStage } from "../deploy/stage.ts";
import { failed, ok, type Verdict, warning } from "./finding.ts";

export interface Stack {
  readonly stage: string;
  readonly deployed: DeployedStage;
  readonly resources: readonly StackResourceSummary[];
}

/** Sweeps come each minute, and CloudWatch can take a few more to count one. */
const SWEPT_WITHIN = 5 * MINUTE;
/** Time for a stack to be made, for its first sweep, and for its alarm to see that. */
const NEW_FOR = 20 * MINUTE;
const TOO_NEW = "The stage is new. Run `downfall doctor` again in a few minutes.";

const isNew = ({ deployed }: Stack): boolean => Date.now() < deployed.createdAt + NEW_FOR;

/** What AWS calls one of the stack's resources. CDK begins each logical id with our name for it. */
function nameOf({ resources }: Stack, type: string, ours: string): string {
  const name = resources.find(
    (it) => it.ResourceType === `AWS::${type}` && it.LogicalResourceId?.startsWith(ours),
  )?.PhysicalResourceId;
  if (name === undefined) throw new Error(`the stack has no ${type} named ${ours}`);
  return name;
}

export async function judgeStream(stack: Stack): Promise<Verdict> {
  const FunctionName = nameOf(stack, "Lambda::Function", "worker");
  const { EventSourceMappings: [mapping] = [] } = await new LambdaClient().send(
    new ListEventSourceMappingsCommand({ FunctionName }),
  );
  if (!mapping) {
    return failed(
      "Nothing wakes the worker, so notices wait for the sweep.",
      `Make the table a trigger of ${FunctionName} again, as the stack's template has it.`,
    );
  }
  const { State, UUID, LastProcessingResult: result } = mapping;
  const detail = `Its mapping is ${State}`;
  if (/^(Creating|Enabling|Updating)$/.test(State ?? "")) {
    return warning(`${detail}.`, "Look again in a minute.");
  }
  if (State !== "Enabled") {
    const cure = `Run \`aws lambda update-event-source-mapping --uuid ${UUID} --enabled\`.`;
    return failed(`${detail}, so notices wait for the sweep.`, cure);
  }
  if (!result?.startsWith("PROBLEM")) return ok(`${detail}.`);
  return failed(`${detail}, but its last batch gave: ${result}`, "Read the worker's log.");
}

export async function judgeSweep(stack: Stack): Promise<Verdict> {
  const now = Date.now();
  const { Datapoints = [] } = await new CloudWatchClient().send(
    new GetMetricStatisticsCommand({
      Namespace: NAMESPACE,
      MetricName: "Sweeps" satisfies Metric,
      Dimensions: [{ Name: DIMENSION, Value: stack.stage }],
      // One call gives at most 1,440 points.
      StartTime: new Date(now - DAY / 2),
      EndTime: new Date(now + MINUTE),
      Period: 60,
      Statistics: ["Sum"],
    }),
  );
  const last = Math.max(0, ...Datapoints.map(({ Timestamp }) => Timestamp?.getTime() ?? 0));
  if (last > now - SWEPT_WITHIN) return ok(`The last was at ${isoDate(last)}.`);
  if (last === 0 && isNew(stack)) return warning("None has been counted yet.", TOO_NEW);
  const rule = nameOf(stack, "Events::Rule", "Sweep");
  return failed(
    `None has finished ${last > 0 ? `since ${isoDate(last)}` : "in 12 hours"}, so clocks and retries wait.`,
    `Run \`aws events enable-rule --name ${rule}\`. If it was enabled, read the worker's log.`,
  );
}

export async function judgeAlarms(stack: Stack): Promise<Verdict> {
  const alarms = Object.entries(ALARM_CURES).map(([name, cure]) => {
    return { name, cure, id: nameOf(stack, "CloudWatch::Alarm", name) };
  });
  const { MetricAlarms = [] } = await new CloudWatchClient().send(
    new DescribeAlarmsCommand({ AlarmNames: alarms.map(({ id }) => id) }),
  );
  const faults = alarms.flatMap(({ name, cure, id }) => {
    const alarm = MetricAlarms.find(({ AlarmName }) => AlarmName === id);
    if (!alarm) {
      return {
        detail: `${name} is gone.`,
        cure: `Make ${id} again, as the stack's template has it.`,
      };
    }
    if (alarm.ActionsEnabled === false) {
      const cure = `Run \`aws cloudwatch enable-alarm-actions --alarm-names ${id}\`.`;
      return { detail: `${name} is muted.`, cure };
    }
    // It counts the time before the stack existed as time without a sweep.
    const isEarly = name === "SweepStopped" && isNew(stack);
    return alarm.StateValue === "ALARM" ? { detail: `${name} is ringing.`, cure, isEarly } : [];
  });
  if (faults.length === 0) return ok("None is ringing.");
  const detail = faults.map((fault) => fault.detail).join(" ");
  if (faults.every(({ isEarly }) => isEarly)) return warning(detail, TOO_NEW);
  return failed(detail, faults.map(({ cure }) => cure).join(" "));
}

export async function judgeAddress(stack: Stack): Promise<Verdict> {
  const { AlarmEmail: email = NONE } = stack.deployed.settings;
  if (email === NONE) {
    const cure = `Run \`downfall deploy --stage ${stack.stage} --email ADDRESS\`.`;
    return warning("Alarms are mailed to nobody.", cure);
  }
  const TopicArn = nameOf(stack, "SNS::Topic", "Alarms");
  const { Subscriptions = [] } = await new SNSClient().send(
    new ListSubscriptionsByTopicCommand({ TopicArn }),
  );
  // In place of its ARN, a subscription that is not in force has "PendingConfirmation" or "Deleted".
  const states = Subscriptions.filter((it) => it.Endpoint === email).map(
    (it) => it.SubscriptionArn,
  );
  if (states.some((state) => state?.startsWith("arn:")))
    return ok(`Alarms are mailed to ${email}.`);
  const again = `\`aws sns subscribe --topic-arn ${TopicArn} --protocol email --notification-endpoint ${email}\``;
  if (states.includes("PendingConfirmation")) {
    const cure = `Follow the link that AWS mailed there. For another, run ${again}.`;
    // Just after a deployment, its mail may still be on its way.
    const verdict = Date.now() < stack.deployed.deployedAt + NEW_FOR ? warning : failed;
    return verdict(`${email} is not confirmed, so it gets no alarm.`, cure);
  }
  const cure = `Run ${again}, and follow the link that AWS mails there.`;
  return failed(`${email} was not confirmed in time, or has unsubscribed.`, cure);
}
