import { CfnCondition, CfnOutput, CfnParameter, Fn, type Stack } from "aws-cdk-lib";
import {
  checkForm,
  NONE,
  STAGE_LIMITS,
  STAGE_SETTINGS,
  type StageLimit,
  type StageSetting,
} from "../src/system/stage.ts";

/** A parameter's value is unknown until deployment, so CloudFormation makes every choice on it. */
export interface Setting {
  readonly value: string;
  /** Adds the condition that the setting is not off. */
  isSet(): CfnCondition;
  orElse(fallback: string): string;
}

export function addSetting(stack: Stack, name: StageSetting): Setting {
  const { pattern, meaning, initial, off = NONE } = STAGE_SETTINGS[name];
  const { valueAsString: value } = new CfnParameter(stack, name, {
    description: meaning,
    allowedPattern: pattern.source,
    constraintDescription: `must be ${meaning}`,
    default: initial,
  });
  const isSet = (): CfnCondition =>
    new CfnCondition(stack, `Has${name}`, {
      expression: Fn.conditionNot(Fn.conditionEquals(value, off)),
    });
  const orElse = (fallback: string): string =>
    Fn.conditionIf(isSet().logicalId, value, fallback).toString();
  return { value, isSet, orElse };
}

/** Reads a limit from the context, and records it where the next deployment will look. */
export function addLimit(stack: Stack, name: StageLimit): number | undefined {
  const value = checkForm(name, STAGE_LIMITS[name], String(stack.node.tryGetContext(name) ?? NONE));
  if (value === NONE) return undefined;
  new CfnOutput(stack, name, { value });
  return Number(value);
}
