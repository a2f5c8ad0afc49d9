/** Failures that CloudFormation is known to print, and the cure for each. */
const CURES: readonly (readonly [RegExp, (found: RegExpExecArray) => string])[] = [
  [
    /Unrecognized resource types:.*AWS::Lambda::Url/,
    () =>
      "This region has no function URLs, which the bot needs. " +
      "Set AWS_REGION to one that has, such as us-east-1 or eu-west-1, and run this again.",
  ],
  [
    /Unrecognized resource types:.*AWS::Budgets::Budget/,
    () =>
      "CloudFormation cannot make a budget in this region. " +
      "Run this again with --budget none, and make one in the Billing console.",
  ],
  [
    /'MemorySize' value failed.*less than or equal to (\d+)/,
    ([, most]) =>
      `This account allows a function ${most} MB at most. Run this again with --memory ${most}, ` +
      "and ask AWS Support to raise the limit.",
  ],
  [
    /UnreservedConcurrentExecution/,
    () => "This account cannot reserve that much. Run this again with --reserved-concurrency none.",
  ],
];

export function cureForDeployment(printed: string): string {
  for (const [sign, cure] of CURES) {
    const found = sign.exec(printed);
    if (found) return cure(found);
  }
  return "The cause is printed above. Put it right and run this again.";
}
