import { CfnRule, Fn, type Stack } from "aws-cdk-lib";
import { CfnBudget } from "aws-cdk-lib/aws-budgets";
import { NONE } from "../src/system/stage.ts";

/** When mail is sent, in percent of the budget. */
const WARNINGS = [
  { notificationType: "ACTUAL", threshold: 80 },
  { notificationType: "ACTUAL", threshold: 100 },
  { notificationType: "FORECASTED", threshold: 100 },
];

/**
 * It counts the whole account: a budget can pick out one stack only by a tag that has been
 * activated by hand, and until then would count nothing. It has no name, because a new address
 * replaces it, and CloudFormation cannot replace a budget with one of the same name.
 */
export function addBudget(stack: Stack, dollars: number, email: string): void {
  new CfnRule(stack, "BudgetHasAddress").addAssertion(
    Fn.conditionNot(Fn.conditionEquals(email, NONE)),
    "A budget needs an AlarmEmail to write to.",
  );
  new CfnBudget(stack, "MonthlyBudget", {
    budget: {
      budgetType: "COST",
      timeUnit: "MONTHLY",
      budgetLimit: { amount: dollars, unit: "USD" },
      // A new account's credits would hide its spending until they ran out.
      costTypes: { includeCredit: false, includeRefund: false },
    },
    notificationsWithSubscribers: WARNINGS.map((warning) => ({
      notification: { ...warning, comparisonOperator: "GREATER_THAN", thresholdType: "PERCENTAGE" },
      subscribers: [{ subscriptionType: "EMAIL", address: email }],
    })),
  });
}
