import { InvokeCommand, LambdaClient } from "@aws-sdk/client-lambda";

/** Discord is still waiting for the deferral, so this cannot take long. */
const TIMEOUT = 900;

export async function invokeLater(FunctionName: string, event: object): Promise<void> {
  // No rehearsal uses this connection, so a kept one could die unnoticed, and use up the time.
  const lambda = new LambdaClient();
  const Payload = JSON.stringify(event);
  await lambda
    .send(new InvokeCommand({ FunctionName, InvocationType: "Event", Payload }), {
      abortSignal: AbortSignal.timeout(TIMEOUT),
    })
    .finally(() => lambda.destroy());
}
