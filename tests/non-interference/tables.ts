import { expect } from 'vitest';
import { HOUR } from '../../functions/platform/clock.ts';
import { HOOK } from '../support/notifications.ts';
import { Campaign } from './campaign.ts';
import { withReport } from './game.ts';
import { secretsOf } from './secrets.ts';
import { Story } from './story.ts';

const CLOCK = { turnSeconds: HOUR / 1000, timeBank: { seconds: 600, incrementSeconds: 60 } };
const CAMPAIGN = { ...CLOCK, gameMaster: true, onMissedLimit: 'substitute', missedTurnLimit: 2 };
const RELAY = { webhookUrl: `${HOOK}/deployment` };

export const TABLES = {
  named: { settings: { ...CLOCK, vacations: true, rated: true }, config: RELAY },
  anonymous: { settings: { ...CLOCK, anonymous: true }, game: withReport },
  'named campaign': { settings: { ...CAMPAIGN, vacations: true }, config: RELAY, game: withReport },
  'anonymous campaign': { settings: { ...CAMPAIGN, anonymous: true } },
};

export const secretsAt = (table) => secretsOf(TABLES[table].settings);

/**
 * Plays a table's story with the secrets in `differing` the other way. Returns what the outsiders got, and the routes
 * that answered one of them with success. `isProbed(route, scene)` limits which are called.
 */
export async function playStory(name, differing = [], isProbed = () => true) {
  const table = { ...TABLES[name], secrets: secretsAt(name) };
  const story = new (table.settings.gameMaster ? Campaign : Story)(table, differing, isProbed);
  await story.play();
  expect(story.stage.world.logs.filter(({ level }) => level === 'error')).toEqual([]);
  return { records: story.stage.records, succeeded: story.succeeded };
}
