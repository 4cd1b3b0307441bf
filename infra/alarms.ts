import { Duration } from 'aws-cdk-lib';
import {
  type AlarmProps,
  ComparisonOperator,
  MathExpression,
  Metric,
  TreatMissingData,
} from 'aws-cdk-lib/aws-cloudwatch';
import { FilterPattern } from 'aws-cdk-lib/aws-logs';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { METRIC_NAMESPACE } from '../functions/hosts/lambda/environment.ts';
import { appMetric, period, type Watched } from './watched.ts';

/** docs/runbook.md has an entry for each alarm, under its name here. Each metric watched costs $0.10 a month. */
export function alarmConditions(watched: Watched, sendsMail: boolean): Record<string, AlarmProps> {
  const { service, gateway, live, queues, functions } = watched;
  const { api } = gateway;
  const { replies, deadReplies } = queues;
  const reputation = (metricName: string): Metric =>
    new Metric({ namespace: 'AWS/SES', metricName, statistic: 'Average', period: Duration.hours(1) });
  const twoOfThree = { datapointsToAlarm: 2, evaluationPeriods: 3 };
  return {
    ServerErrors: {
      alarmDescription: 'At least 1% of requests, and 3 or more, get a 5xx.',
      metric: new MathExpression({
        expression: 'IF(errors >= 3, 100 * errors / requests, 0)',
        usingMetrics: { errors: api.metricServerError(), requests: api.metricCount({ statistic: 'Sum' }) },
        label: 'Requests that got a 5xx (%)',
        period,
      }),
      threshold: 1,
      ...twoOfThree,
    },
    GatewayRefusals: {
      alarmDescription: 'API Gateway refuses requests, since they come faster than its throttle allows.',
      metric: countRefusals(watched),
      threshold: 1,
      ...twoOfThree,
    },
    // Not IntegrationError, which counts the 4xx that the function itself gives a caller past a limit.
    ...(live && {
      SocketErrors: {
        alarmDescription: 'The WebSocket API cannot call its function.',
        metric: live.stage.metric('ExecutionError', { statistic: 'Sum', period }),
        threshold: 1,
        ...twoOfThree,
      },
    }),
    // The other functions answer only the HTTP API, so ServerErrors has their failures.
    FunctionErrors: {
      alarmDescription: 'The API or the resolver crashes, times out or runs out of memory.',
      metric: new MathExpression({
        expression: 'FILL(api, 0) + FILL(resolver, 0)',
        usingMetrics: { api: functions.api.metricErrors(), resolver: functions.resolver.metricErrors() },
        label: 'Invocations that failed',
        period,
      }),
      threshold: 1,
      ...twoOfThree,
    },
    // A throttle of any other function is an error of the gateway that called it.
    ResolverThrottles: {
      alarmDescription: "Lambda refuses to run the resolver, since the account's concurrency is used up.",
      metric: functions.resolver.metricThrottles({ period }),
      threshold: 1,
      ...twoOfThree,
    },
    DeadlineLag: {
      alarmDescription: 'A tenth of deadlines resolve 10 seconds late or more.',
      metric: appMetric(service, 'DeadlineLag', 'p90'),
      threshold: 10_000,
      ...twoOfThree,
    },
    // DeadlineLag is measured when a turn resolves, so it is silent when none does.
    OverdueWork: {
      alarmDescription: 'The sweep keeps finding work that is over 2 minutes late.',
      metric: appMetric(service, 'OverdueWork', 'Maximum'),
      threshold: 1,
      ...twoOfThree,
    },
    // A stalled match is retried every 15 minutes at the slowest, so this stays raised until it is fixed.
    StalledMatches: {
      alarmDescription: "A match's rules keep throwing, or are missing.",
      metric: appMetric(service, 'StalledMatches'),
      threshold: 1,
      datapointsToAlarm: 2,
      evaluationPeriods: 8,
    },
    DeadLetters: {
      alarmDescription: 'A wake-up failed five times.',
      metric: queues.deadLetters.metricApproximateNumberOfMessagesVisible({ period }),
      threshold: 1,
      evaluationPeriods: 1,
    },
    SilentSweep: {
      alarmDescription: 'No sweep has finished for 10 minutes, so long deadlines are not kept.',
      metric: appMetric(service, 'Sweeps'),
      comparisonOperator: ComparisonOperator.LESS_THAN_THRESHOLD,
      threshold: 1,
      evaluationPeriods: 2,
      treatMissingData: TreatMissingData.BREACHING,
    },
    // One push that is refused for good, as to a mistyped device token, needs no operator.
    DeliveryFailures: {
      alarmDescription: "Mail, pushes to phones or the deployment's webhook keep failing.",
      metric: appMetric(service, 'DeliveryFailures'),
      threshold: 1,
      datapointsToAlarm: 2,
      evaluationPeriods: 8,
    },
    ...(sendsMail && {
      MailBounces: {
        alarmDescription: "4% of the account's mail bounces. SES reviews an account at 5%.",
        metric: reputation('Reputation.BounceRate'),
        threshold: 0.04,
        evaluationPeriods: 1,
      },
      MailComplaints: {
        alarmDescription: "0.08% of the account's mail is marked as spam. SES reviews an account at 0.1%.",
        metric: reputation('Reputation.ComplaintRate'),
        threshold: 0.0008,
        evaluationPeriods: 1,
      },
    }),
    ...(replies &&
      deadReplies && {
        StuckReplies: {
          alarmDescription: 'A reply to a mail has waited for a minute, keeps failing, or is a dead letter.',
          metric: countStuckReplies(watched, replies, deadReplies),
          threshold: 1,
          evaluationPeriods: 1,
        },
      }),
  };
}

/** A queue's age leaves out a message that has been received three times, so later attempts are counted in the log. */
function countStuckReplies({ functions, service }: Watched, replies: IQueue, deadReplies: IQueue): MathExpression {
  const failures = functions.resolver.logGroup.addMetricFilter('ReplyFailures', {
    filterPattern: FilterPattern.numberValue('$.replyAttempts', '>=', 3),
    metricNamespace: METRIC_NAMESPACE,
    metricName: `${service}-ReplyFailures`,
  });
  return new MathExpression({
    expression: 'IF(FILL(age, 0) >= 60, 1, 0) + FILL(failures, 0) + FILL(dead, 0)',
    usingMetrics: {
      age: replies.metricApproximateAgeOfOldestMessage(),
      failures: failures.metric({ statistic: 'Sum' }),
      dead: deadReplies.metricApproximateNumberOfMessagesVisible(),
    },
    label: 'Signs of stuck replies',
    period,
  });
}

/** The gateway's metric includes a function's 429s. In the access log, only the gateway's own 429s have an error. */
function countRefusals({ gateway, service }: Watched): Metric {
  const filter = gateway.accessLog.addMetricFilter('Refusals', {
    filterPattern: FilterPattern.all(
      FilterPattern.stringValue('$.status', '=', '429'),
      FilterPattern.stringValue('$.error', '!=', '-'),
    ),
    metricNamespace: METRIC_NAMESPACE,
    metricName: `${service}-GatewayRefusals`,
  });
  return filter.metric({ statistic: 'Sum', period });
}
