import { Duration, type Stack } from "aws-cdk-lib";
import * as cloudwatch from "aws-cdk-lib/aws-cloudwatch";
import { SnsAction } from "aws-cdk-lib/aws-cloudwatch-actions";
import { PolicyStatement, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { CfnSubscription, Topic } from "aws-cdk-lib/aws-sns";
import { type AlarmName, ENOUGH_MEMORY } from "../src/system/stage.ts";
import { DIMENSION, type Metric, NAMESPACE } from "../src/system/telemetry.ts";
import type { Functions } from "./function.ts";
import { addSetting, type Setting } from "./settings.ts";

const { ComparisonOperator, MathExpression, TreatMissingData } = cloudwatch;

interface Watched {
  readonly stage: string;
  readonly functions: Functions;
  /** The cap on their size, in megabytes. */
  readonly memory: number;
}

/** Every metric that an alarm reads is billed, and they are most of an idle stage's cost. */
export function addMonitoring(stack: Stack, watched: Watched, email: Setting): void {
  const notify = new SnsAction(addTopic(stack, email));
  const alarms = Object.entries(describeAlarms(watched)).map(([name, props]) => {
    const alarm = new cloudwatch.Alarm(stack, name, {
      evaluationPeriods: 1,
      treatMissingData: TreatMissingData.NOT_BREACHING,
      ...props,
    });
    alarm.addAlarmAction(notify);
    alarm.addOkAction(notify);
    const line = { left: [props.metric], leftAnnotations: [alarm.toAnnotation()] };
    return new cloudwatch.GraphWidget({ title: name, ...line, width: 12 });
  });
  addDashboard(stack, alarms, watched.functions);
}

type AlarmProps = Omit<cloudwatch.AlarmProps, "evaluationPeriods"> & Partial<cloudwatch.AlarmProps>;

function describeAlarms({ stage, functions, memory }: Watched): Record<AlarmName, AlarmProps> {
  const { interactions, deferred, page, worker } = functions;
  // A small function defers each turn that meets a cold start, so a few are no sign of trouble.
  const slow = memory < ENOUGH_MEMORY ? { count: 20, percent: 50 } : { count: 3, percent: 10 };
  const ours = (metricName: Metric, statistic = "Sum"): cloudwatch.Metric =>
    new cloudwatch.Metric({
      namespace: NAMESPACE,
      dimensionsMap: { [DIMENSION]: stage },
      metricName,
      statistic,
    });
  return {
    Errors: {
      alarmDescription: "A function failed, or an answer was throttled or dropped. See the logs.",
      metric: new MathExpression({
        expression: "SUM([caught, interactions, deferred, page, worker, throttled, dropped])",
        usingMetrics: {
          caught: ours("Failures"),
          interactions: interactions.metricErrors(),
          deferred: deferred.metricErrors(),
          page: page.metricErrors(),
          worker: worker.metricErrors(),
          throttled: interactions.metricThrottles(),
          dropped: deferred.metric("AsyncEventsDropped", { statistic: "Sum" }),
        },
      }),
      threshold: 1,
    },
    SlowAnswers: {
      alarmDescription: `In 15 minutes, ${slow.percent}% of the requests, and ${slow.count} or more, were deferred.`,
      metric: new MathExpression({
        expression: `IF(late >= ${slow.count}, late / answers, 0)`,
        usingMetrics: {
          late: ours("Deferrals"),
          answers: interactions.metric("UrlRequestCount", { statistic: "Sum" }),
        },
        period: Duration.minutes(15),
      }),
      threshold: slow.percent / 100,
    },
    NoticesOwed: {
      alarmDescription: "A notice has been owed for 15 minutes. See /downfall-admin status.",
      // It is measured at each retry, and those can be an hour apart.
      metric: ours("OwedSeconds", "Maximum").with({ period: Duration.minutes(15) }),
      evaluationPeriods: 5,
      datapointsToAlarm: 1,
      threshold: Duration.minutes(15).toSeconds(),
    },
    SweepStopped: {
      alarmDescription: "No sweep has finished for 10 minutes, so clocks and retries have stopped.",
      metric: ours("Sweeps"),
      comparisonOperator: ComparisonOperator.LESS_THAN_THRESHOLD,
      threshold: 1,
      evaluationPeriods: 2,
      treatMissingData: TreatMissingData.BREACHING,
    },
  };
}

function addTopic(stack: Stack, email: Setting): Topic {
  const topic = new Topic(stack, "Alarms", { enforceSSL: true });
  // The policy that enforces TLS replaces the default one, which is what let alarms publish.
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal("cloudwatch.amazonaws.com")],
      actions: ["sns:Publish"],
      resources: [topic.topicArn],
      conditions: { StringEquals: { "aws:SourceAccount": stack.account } },
    }),
  );
  const subscription = new CfnSubscription(stack, "AlarmsByEmail", {
    topicArn: topic.topicArn,
    protocol: "email",
    endpoint: email.value,
  });
  subscription.cfnOptions.condition = email.isSet();
  return topic;
}

function addDashboard(stack: Stack, alarms: cloudwatch.IWidget[], functions: Functions): void {
  const graph = (title: string, name: string, statistic: string): cloudwatch.IWidget => {
    const left = Object.entries(functions).map(([label, one]) =>
      one.metric(name, { label, statistic }),
    );
    return new cloudwatch.GraphWidget({ title, left, width: 12 });
  };
  const calls = graph("Invocations", "Invocations", "Sum");
  const times = graph("Duration, 99th percentile", "Duration", "p99");
  const dashboard = new cloudwatch.Dashboard(stack, "Overview", {
    widgets: [[calls, times, ...alarms]],
  });
  const resource = dashboard.node.defaultChild as cloudwatch.CfnDashboard;
  resource.cfnOptions.condition = addSetting(stack, "Dashboard").isSet();
}
