import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MINUTE } from '../../functions/platform/clock.ts';
import { Turnseal } from '../../infra/index.ts';
import { deploy } from './support/deployment.ts';
import { newStack, synthesize } from './support/synth.ts';

// Prices an idle month of the default stack: its resources from the template, and its sweeps by running some.

const MINUTES = 730 * 60;
const SAMPLED_MINUTES = 10;

/** Assumed, since only AWS can tell. Lambda's guide gives five pollers for a capped queue, and as few as two otherwise. */
const SWEEP_SECONDS = 0.2;
const POLLS_A_MINUTE = 3;
const pollersOf = ({ ScalingConfig }) => (ScalingConfig ? 5 : 2);

/** Dollars for a million, for the calls that an idle sweep makes. A query of an index is half a read unit. */
const CALL_PRICES = { GetItem: 0.125, Query: 0.0625, PutItem: 0.625, UpdateItem: 0.625, DescribeTable: 0 };

const FREE_WHILE_IDLE =
  /^AWS::(ApiGatewayV2::\w+|IAM::\w+|DynamoDB::Table|Lambda::(Function|Version|Alias|Permission|EventInvokeConfig)|Logs::(LogGroup|MetricFilter)|S[QN]S::(Queue|Topic)(Policy)?)$/;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Dollars a month, in us-east-1. An unknown kind of resource fails the test until it has a price. */
function priceOf({ Type, Properties }) {
  if (FREE_WHILE_IDLE.test(Type)) return 0;
  switch (Type) {
    case 'AWS::CloudWatch::Alarm':
      return 0.1 * (Properties.Metrics?.filter(({ MetricStat }) => MetricStat).length ?? 1);
    case 'AWS::CloudWatch::Dashboard':
      return JSON.parse(Properties.DashboardBody).widgets.flatMap(({ properties }) => properties.metrics ?? []).length >
        50
        ? 3
        : 0;
    case 'AWS::Lambda::EventSourceMapping':
      return (pollersOf(Properties) * POLLS_A_MINUTE * MINUTES * 0.4) / 1e6;
    case 'AWS::Scheduler::Schedule':
      return MINUTES / 1e6;
    default:
      throw new Error(`${Type} has no price.`);
  }
}

async function priceOfSweeps(stack) {
  // The first sweep of an instance does more than the others.
  await stack.pass(MINUTE);
  Object.assign(stack, { logs: [], invocations: 0 });
  stack.aws.calls.length = 0;
  await stack.pass(SAMPLED_MINUTES * MINUTE);
  const gigabytes = stack.function('Resolver').MemorySize / 1024;
  const lambda = stack.invocations * (0.2 + gigabytes * SWEEP_SECONDS * 13.3334);
  const table = sum(stack.aws.calls.map(({ action }) => CALL_PRICES[action.replace('dynamodb:', '')]));
  const logs = (JSON.stringify(stack.logs).length * 0.53) / 2 ** 30;
  const metrics = stack.logs.flatMap(({ _aws }) => _aws?.CloudWatchMetrics ?? []).flatMap(({ Metrics }) => Metrics);
  const customMetrics = 0.3 * new Set(metrics.map(({ Name }) => Name)).size;
  return (((lambda + table) / 1e6 + logs) * MINUTES) / SAMPLED_MINUTES + customMetrics;
}

test('an idle deployment with the default props costs under $2.50 a month, and what docs/deploy.md says', async () => {
  const app = newStack();
  new Turnseal(app, 'Turnseal');
  const stack = await deploy(synthesize(app));
  const total = sum(Object.values(stack.template.Resources).map(priceOf)) + (await priceOfSweeps(stack));
  expect(total).toBeLessThan(2.5);
  expect(/\*\*Total\*\*.*\$([\d.]+)/.exec(readFileSync('docs/deploy.md', 'utf8'))[1]).toBe(total.toFixed(2));
});
