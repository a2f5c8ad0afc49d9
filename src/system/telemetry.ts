import { isoDate } from "./time.ts";

/** What the functions measure and the stack's alarms watch. Each name is billed, so they are few. */
export const NAMESPACE = "Downfall";

/** The one dimension. Its value is the stage. */
export const DIMENSION = "service";

export type Metric =
  /** Errors that were caught, and so never count as Lambda errors. */
  | "Failures"
  /** How long the oldest notice that the worker met had been owed. */
  | "OwedSeconds"
  | "Sweeps"
  /** Answers that missed their budget and went the late way. */
  | "Deferrals";

/** Ids only: a log line has no place for a face, a token or a payload. */
export interface Subject {
  readonly interaction?: string;
  readonly item?: string;
}

export interface Telemetry {
  /** Something that an operator should look at. */
  failure(what: string, error: unknown, subject?: Subject): void;
  /** Something that went wrong and will be tried again. */
  setback(what: string, error: unknown, subject?: Subject): void;
  measure(metric: Metric, value: number): void;
}

/**
 * Logs as JSON lines. With a stage it also writes metrics, in CloudWatch's embedded format. A library
 * for these two lines would be loaded by every cold turn, and used by almost none.
 */
export function createTelemetry(stage?: string): Telemetry {
  const log = (level: "ERROR" | "WARN", message: string, fields: object): void => {
    const line = { level, message, timestamp: isoDate(Date.now()), service: stage ?? "downfall" };
    writeLine(process.stderr, { ...line, ...fields });
  };
  const measure = (metric: Metric, value: number): void => {
    if (!stage) return;
    const Metrics = [{ Name: metric, Unit: metric === "OwedSeconds" ? "Seconds" : "Count" }];
    const CloudWatchMetrics = [{ Namespace: NAMESPACE, Dimensions: [[DIMENSION]], Metrics }];
    const _aws = { Timestamp: Date.now(), CloudWatchMetrics };
    writeLine(process.stdout, { _aws, [DIMENSION]: stage, [metric]: value });
  };
  return {
    failure(what, error, subject) {
      // A stack begins with the whole message, so only its frames are kept.
      const stack = error instanceof Error ? error.stack?.match(/^ {4}at .*/gm) : undefined;
      log("ERROR", what, { ...subject, cause: describeError(error), stack });
      measure("Failures", 1);
    },
    setback: (what, error, subject) =>
      log("WARN", what, { ...subject, cause: describeError(error) }),
    measure,
  };
}

/** One line for each request to a function's URL, so that cold starts can be counted. */
export function logAnswer(cold: boolean): void {
  writeLine(process.stdout, { level: "INFO", message: "A request came", cold });
}

/** Not by `console`, to which Lambda adds a prefix that would keep the line from being JSON. */
function writeLine(stream: NodeJS.WriteStream, fields: object): void {
  stream.write(`${JSON.stringify(fields)}\n`);
}

/**
 * The name, and the message up to any data that it quotes, as a parser's or the table's may. The
 * error's other fields may carry a request or an item.
 */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return "unknown error";
  return `${error.name}: ${error.message}`.replace(/\S*["[{].*/s, "…").slice(0, 200);
}
