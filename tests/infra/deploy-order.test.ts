import { CfnParameter } from 'aws-cdk-lib';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { beforeAll, expect, test, vi } from 'vitest';
import { Turnseal } from '../../infra/index.ts';
import { newStack, resourcesOf, synthesize } from './support/synth.ts';

function templateWith(propsIn) {
  const stack = newStack();
  new Turnseal(stack, 'Turnseal', propsIn(stack));
  return synthesize(stack).template;
}

let template;
beforeAll(() => {
  template = templateWith(() => ({ longPolling: true }));
});

const idsOf = (type, prefix = '', of = template) =>
  resourcesOf(of, type).flatMap(({ id }) => (id.startsWith(`Turnseal${prefix}`) ? id : []));
const mentions = (resource, ids) => ids.filter((id) => JSON.stringify(resource).includes(`"${id}"`));

test('whatever calls a function calls an alias of a published version', () => {
  const aliases = resourcesOf(template, 'Lambda::Alias');
  expect(aliases.flatMap(({ FunctionName }) => mentions(FunctionName, idsOf('Lambda::Function'))).sort()).toEqual(
    idsOf('Lambda::Function').sort(),
  );
  for (const { FunctionVersion } of aliases)
    expect(mentions(FunctionVersion, idsOf('Lambda::Version'))).toHaveLength(1);
  const types = [
    'ApiGatewayV2::Integration',
    'Lambda::Permission',
    'Lambda::EventSourceMapping',
    'Scheduler::Schedule',
  ];
  for (const caller of types.flatMap((type) => resourcesOf(template, type))) {
    expect(mentions(caller, idsOf('Lambda::Alias')), caller.id).toHaveLength(1);
  }
});

test('a deploy updates the resolver, then the API, then the web app', () => {
  const waitsFor = (name) => template.Resources[idsOf('Lambda::Function', name)].DependsOn;
  const resolver = [...idsOf('Lambda::Alias', 'Resolver'), ...idsOf('Lambda::EventSourceMapping')];
  expect(resolver).toHaveLength(4);
  for (const name of ['Api', 'Wait']) expect(waitsFor(name)).toEqual(expect.arrayContaining(resolver));
  expect(waitsFor('Site')).toContain(idsOf('Lambda::Alias', 'Api')[0]);
});

test('a route is pointed at an alias only once it may invoke it', () => {
  for (const gateway of ['Gateway', 'Live']) {
    const permissions = idsOf('Lambda::Permission', gateway);
    expect(permissions.length).toBeGreaterThan(2);
    for (const id of idsOf('ApiGatewayV2::Integration', gateway))
      expect(template.Resources[id].DependsOn).toEqual(expect.arrayContaining(permissions));
  }
});

test.each([
  ['the same props', false, (stack) => ({ fcm: { serviceAccount: Secret.fromSecretNameV2(stack, 'Fcm', 'fcm') } })],
  [
    'a parameter',
    true,
    (stack) => ({ retentionDays: new CfnParameter(stack, 'Days', { type: 'Number' }).valueAsNumber }),
  ],
])('with %s, whether a later synthesis publishes a new version is %s', (_name, isNew, propsIn) => {
  const versionsAt = (time) => {
    vi.spyOn(Date.prototype, 'toISOString').mockReturnValue(time);
    return idsOf('Lambda::Version', 'Api', templateWith(propsIn)).join();
  };
  expect(versionsAt('2027-01-01T00:00:00.000Z') !== versionsAt('2027-01-02T00:00:00.000Z')).toBe(isNew);
});

test('a change to the API alone publishes a new version of the site, so that browsers read its settings again', () => {
  const siteVersion = (props) =>
    idsOf(
      'Lambda::Version',
      'Site',
      templateWith(() => props),
    );
  const before = siteVersion({ guests: true });
  expect(before).toHaveLength(1);
  expect(siteVersion({ guests: true })).toEqual(before);
  expect(siteVersion({ guests: true, retentionDays: 30 })).not.toEqual(before);
});
