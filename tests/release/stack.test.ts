import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { Turnseal } from '../../infra/index.ts';
import { newStack, synthesize } from '../infra/support/synth.ts';
import { STACKS } from './stacks.ts';

/**
 * The resources that hold data, work, a secret or an address, with the properties that may change. CloudFormation
 * updates those in place. Before you add one, look up its "Update requires" in CloudFormation's reference.
 */
const LASTING = {
  'AWS::DynamoDB::Table': ['AttributeDefinitions', 'GlobalSecondaryIndexes'],
  'AWS::SQS::Queue': ['VisibilityTimeout', 'RedrivePolicy'],
  'AWS::SecretsManager::Secret': ['Description'],
  'AWS::SNS::Topic': [],
  'AWS::SES::ConfigurationSet': [],
  'AWS::ApiGatewayV2::Api': ['Description'],
  'AWS::ApiGatewayV2::Stage': ['AccessLogSettings', 'DefaultRouteSettings', 'RouteSettings'],
  'AWS::ApiGatewayV2::DomainName': [],
  'AWS::ApiGatewayV2::ApiMapping': [],
  'AWS::Route53::RecordSet': [],
};

const changedKeys = (old, now) =>
  Object.keys({ ...old, ...now }).filter((key) => !isDeepStrictEqual(old[key], now[key]));
const lackedBy = (list, others) => others.filter((other) => !list.some((each) => isDeepStrictEqual(each, other)));

/** What a deploy of `now` over `old` would lose, move or fail at. */
function harmsOf(old, now) {
  const resources = Object.entries(old.Resources).flatMap(([id, resource]) =>
    LASTING[resource.Type] ? harmsTo(resource, now.Resources[id]).map((harm) => `${id} ${harm}`) : [],
  );
  const outputs = Object.keys(old.Outputs).filter(
    (id) => !isDeepStrictEqual(old.Outputs[id].Value, now.Outputs[id]?.Value),
  );
  return [...resources, ...outputs.map((id) => `the output ${id} changes`)];
}

function harmsTo(old, now) {
  if (now?.Type !== old.Type) return ['is deleted'];
  const changed = [
    ...changedKeys(old.Properties ?? {}, now.Properties ?? {}).filter((key) => !LASTING[old.Type].includes(key)),
    ...changedKeys(old, now).filter((key) => key.endsWith('Policy') || key === 'Condition'),
  ];
  const harms = changed.map((key) => `changes its ${key}`);
  if (old.Type !== 'AWS::DynamoDB::Table') return harms;
  for (const key of LASTING[old.Type]) {
    if (lackedBy(now.Properties[key], old.Properties[key]).length > 0) harms.push(`loses one of its ${key}`);
  }
  // DynamoDB refuses an update that adds two.
  const added = lackedBy(old.Properties.GlobalSecondaryIndexes, now.Properties.GlobalSecondaryIndexes);
  return added.length > 1 ? [...harms, 'gains several indexes'] : harms;
}

const released = (name) => JSON.parse(readFileSync(`tests/fixtures/release-0.2/${name}.template.json`, 'utf8'));

test.each(Object.keys(STACKS))(
  'a deploy over the %s stack of release 0.2 replaces no table, address, secret or queue, and adds at most one index',
  (name) => {
    const stack = newStack();
    new Turnseal(stack, 'Turnseal', STACKS[name](stack));
    expect(harmsOf(released(name), synthesize(stack).template)).toEqual([]);
  },
);

const first = ({ Resources }, type) => Object.values(Resources).find(({ Type }) => Type === `AWS::${type}`);
const propertiesOf = (template, type) => first(template, type).Properties;
const indexesOf = (template) => propertiesOf(template, 'DynamoDB::Table').GlobalSecondaryIndexes;

test.each([
  ['is deleted', ({ Resources }) => delete Resources.TurnsealLiveApi8B0CB856],
  ['changes its TableName', (now) => Object.assign(propertiesOf(now, 'DynamoDB::Table'), { TableName: 'games' })],
  ['changes its DeletionPolicy', (now) => Object.assign(first(now, 'DynamoDB::Table'), { DeletionPolicy: 'Delete' })],
  ['changes its StageName', (now) => Object.assign(propertiesOf(now, 'ApiGatewayV2::Stage'), { StageName: 'v2' })],
  [
    'changes its GenerateSecretString',
    (now) => delete propertiesOf(now, 'SecretsManager::Secret').GenerateSecretString,
  ],
  ['loses one of its GlobalSecondaryIndexes', (now) => indexesOf(now)[0].KeySchema.pop()],
  ['gains several indexes', (now) => indexesOf(now).push({ IndexName: 'one' }, { IndexName: 'two' })],
  [
    'Url9C66862A changes',
    ({ Outputs }) => Object.assign(Outputs.TurnsealUrl9C66862A, { Value: 'https://example.com' }),
  ],
])('the comparison notices what %s', (harm, change) => {
  const now = released('full');
  change(now);
  expect(harmsOf(released('full'), now)).toEqual([expect.stringContaining(harm)]);
});
