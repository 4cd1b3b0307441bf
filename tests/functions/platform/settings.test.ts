import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { settingOptions } from '../../../cli/setting-flags.ts';
import { configFromJson, settingsSchema } from '../../../functions/platform/settings.ts';
import { propsSchema } from '../../../infra/props.ts';

const known = {
  guests: false,
  limits: { openMatches: 3 },
  oidc: [{ issuer: 'https://id.example.com', audience: ['web'] }],
  apns: { keyId: 'KEY', teamId: 'TEAM', topic: 'com.example' },
};

test("a later release's settings are ignored at any depth, and the known ones still count", () => {
  const later = {
    ...known,
    novelty: true,
    limits: { ...known.limits, novelties: 1 },
    oidc: [{ ...known.oidc[0], novelty: 'x' }],
    apns: { ...known.apns, novelty: {} },
  };
  expect(settingsSchema.safeParse(later).success).toBe(false);
  expect(configFromJson(JSON.stringify(later))).toEqual(settingsSchema.parse(known));
});

test('a known setting with a wrong value is refused, and never replaced by its default', () => {
  expect(() => configFromJson('{"guests":"no"}')).toThrow(/guests/);
});

test('each flag has help, and the docs mention each flag and prop', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const docs = pages.map((name) => readFileSync(`docs/${name}`, 'utf8')).join();
  expect(settingOptions.filter(({ description }) => !description || description.includes('undefined'))).toEqual([]);
  expect(settingOptions.map(({ long }) => long).filter((flag) => !docs.includes(flag))).toEqual([]);
  const table = readFileSync('docs/deploy.md', 'utf8');
  expect(Object.keys(propsSchema.shape).filter((prop) => !table.includes(`\`${prop}\``))).toEqual([]);
});
