const FUNCTIONS = ["deferred", "interactions", "page", "worker"];

const RUNTIME = {
  on: FUNCTIONS,
  reason: "The bundles are tested on Node 24, which Lambda supports. Newer is not yet tested.",
};

const SWEEP = "What is owed is kept in the table, and the next sweep finds it";

/** Each rule of cdk-nag that the stack breaks, on which of its constructs, and why. */
export const EXCEPTIONS: Record<string, { on: string[]; reason: string }> = {
  "AwsSolutions-L1": RUNTIME,
  "Serverless-LambdaLatestVersion": RUNTIME,
  "AwsSolutions-IAM5[Resource::*]": {
    on: ["workerRole"],
    reason: "A stream mapping needs dynamodb:ListStreams, which cannot be held to one resource.",
  },
  "Serverless-LambdaDLQ": {
    on: FUNCTIONS,
    reason: `${SWEEP}. A dead interaction would only keep a player's token in a queue.`,
  },
  "Serverless-LambdaAsyncFailureDestination": {
    on: FUNCTIONS,
    reason: `${SWEEP}. A deferred answer that fails is asked for again by its player, and a rehearsal comes again in a minute.`,
  },
  "Serverless-LambdaEventSourceMappingDestination": { on: ["worker"], reason: `${SWEEP}.` },
  "Serverless-EventBusDLQ": {
    on: ["Sweep"],
    reason: "A lost sweep is replaced a minute later, and an alarm reports when none comes.",
  },
  "Serverless-SNSRedrivePolicy": {
    on: ["AlarmsByEmail"],
    reason:
      "Nobody would read a queue of undelivered e-mail. CloudWatch keeps each alarm's history.",
  },
  "Serverless-LambdaTracing": {
    on: FUNCTIONS,
    reason: "Tracing is billed and needs a wildcard grant. Log lines carry the ids to follow.",
  },
};
