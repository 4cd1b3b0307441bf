import { RulesFault } from '../../core/engine/soundness.ts';
import { isProblem, Problem, unavailable } from './problem.ts';

/** Only primitive values, so that nobody logs an entire match, ballot or state by accident. */
export type Fields = Record<string, string | number | boolean | undefined>;

/** `DeadlineLag` is in milliseconds; the rest are counts. */
export type Metric = 'DeadlineLag' | 'TurnsResolved' | 'StalledMatches' | 'Sweeps' | 'OverdueWork' | 'DeliveryFailures';

export interface Log {
  info(message: string, fields?: Fields): void;
  warn(message: string, fields?: Fields): void;
  error(message: string, fields?: Fields): void;
  metric(name: Metric, value: number): void;
}

/**
 * An error's class and stack frames. The message is left out unless it comes from Turnseal or the SDK, because a game's
 * rules may put a hidden hand or a sealed move in a message.
 */
export function errorFields(error: unknown): Fields {
  if (!(error instanceof Error)) return { errorClass: typeof error };
  if (error instanceof Problem) {
    const cause = error.cause instanceof Error ? `${error.cause.name}: ${error.cause.message}` : undefined;
    return { errorClass: error.kind.code, detail: error.message, cause };
  }
  const lines = (error.stack ?? '').replace(error.message, '').split('\n');
  const frames = lines.filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line)).map((line) => line.trim());
  const detail = error instanceof RulesFault ? error.message : undefined;
  return { errorClass: error.constructor.name, detail, frames: frames.join('\n') };
}

/** For the operator's terminal. A server logs the errors of a game's rules with `errorFields` instead. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Like `messageOf`, with the store's own error, which the API hides from players. */
export function errorText(error: unknown): string {
  if (isProblem(error, unavailable) && error.cause instanceof Error) {
    return `Cannot use the table. ${error.cause.name}: ${error.cause.message}`;
  }
  return messageOf(error);
}
