import { seededDice } from '../../core/engine/dice.ts';
import { Campaign } from './campaign.ts';
import { Correspondence } from './correspondence.ts';
import { SCHEDULE } from './model.ts';
import { Story } from './story.ts';

const EVENTS_PER_SEED = 120;

export const timeBank = { seconds: 20, incrementSeconds: 3, maxSeconds: 25 };
const SETTINGS = [
  { timeBank, vacations: true },
  { timeBank, anonymous: true },
  { vacations: true, revealSeconds: 3 },
  { timeBank, vacations: true, resolve: 'at-deadline' },
  { timeBank: { seconds: 300 }, vacations: true, turnSeconds: 2 },
];

// Each has a weight. A list is a run of events by one seat, which chance alone would seldom put together.
const EVENTS = {
  wait: 8,
  move: 6,
  draft: 1,
  withdraw: 1,
  pauseOrResume: 2,
  extend: 1,
  extendAsOperator: 1,
  leave: 1,
  comeBack: 1,
  banOrUnban: 1,
  banForAWhile: 1,
  outage: 2,
  'leave, comeBack': 1,
  'leave, banOrUnban, waitIntoOvertime, banOrUnban': 1,
  'waitIntoOvertime, leave, move': 1,
  'waitIntoOvertime, leave, banForAWhile, wait': 1,
};

const SUBSTITUTE = { onMissedLimit: 'substitute', missedTurnLimit: 2 };
const CAMPAIGNS = [
  { timeBank, vacations: true, gameMaster: true },
  { ...SUBSTITUTE, timeBank, vacations: true, startNow: true },
  { ...SUBSTITUTE, schedule: SCHEDULE, gameMaster: true, startNow: true },
  { ...SUBSTITUTE, timeBank, anonymous: true, revealSeconds: 3, gameMaster: true, startNow: true },
  { timeBank: { seconds: 300 }, vacations: true, turnSeconds: 2, resolve: 'at-deadline', gameMaster: true },
];

const EVENTS_WITH_NO_NEWCOMER = {
  ...EVENTS,
  offer: 2,
  keep: 1,
  vacate: 1,
  pauseOrResumeAsMaster: 2,
  extendAsMaster: 2,
  invite: 1,
  'offer, invite, wait, decline': 1,
  'offer, invite, wait, withdrawInvitation': 1,
  'offer, withdraw': 1,
  'pauseOrResume, wait, pauseAsMaster, wait, pauseOrResumeAsMaster': 1,
};
const CAMPAIGN_EVENTS = {
  ...EVENTS_WITH_NO_NEWCOMER,
  take: 3,
  waitOut: 1,
  'waitIntoOvertime, offer, take': 2,
  'move, offer, take': 1,
  'leave, banOrUnban, vacate, take': 1,
};

export const SLOW = { turnSeconds: 600 };
const BY_MAIL = [
  { ...SLOW, timeBank, vacations: true, gameMaster: true },
  { ...SUBSTITUTE, schedule: { ...SCHEDULE, days: ['mon', 'thu', 'fri'] }, gameMaster: true },
  { ...SLOW, timeBank: { seconds: 300 }, resolve: 'at-deadline', revealSeconds: 3 },
  { ...SLOW, ...SUBSTITUTE, timeBank, anonymous: true },
];
const MAIL_EVENTS = {
  ...CAMPAIGN_EVENTS,
  mail: 6,
  handle: 6,
  'waitIntoOvertime, mail, wait, handle': 6,
  'waitIntoOvertime, mail, extend, handle': 1,
  'waitIntoOvertime, mail, outage, handle': 1,
  'waitForLastSeconds, mail, waitOut': 6,
};

async function play(story, weights, count) {
  const choices = Object.entries(weights).flatMap(([events, weight]) => Array(weight).fill(events.split(', ')));
  const told = [];
  while (told.length < count) {
    const [events, seat] = [story.dice.pick(choices), story.dice.pick([0, 1, 2])];
    try {
      for (const event of events) {
        told.push(`turn ${story.model.turn}, ${story.model.used} s: ${event} ${seat}`);
        await story[event](story.model.seats[seat]);
        await story.check(event);
      }
    } catch (error) {
      error.message += `\nAfter:\n${told.slice(-25).join('\n')}`;
      throw error;
    }
  }
}

async function playThrough(story, weights) {
  await play(story, weights, EVENTS_PER_SEED);
  await story.finish();
}

export const diceOf = (seed) => seededDice('c1'.repeat(32), seed);

export async function playMatch(seed) {
  await playThrough(await Story.start(diceOf(seed), SETTINGS[seed % SETTINGS.length]), EVENTS);
}

export async function playCampaign(seed) {
  await playThrough(await Campaign.start(diceOf(seed), CAMPAIGNS[seed % CAMPAIGNS.length]), CAMPAIGN_EVENTS);
}

export async function playByMail(seed) {
  await playThrough(await Correspondence.start(diceOf(seed), BY_MAIL[seed % BY_MAIL.length]), MAIL_EVENTS);
}

export async function playWithEmptySeats(seed) {
  const settings = CAMPAIGNS.filter(({ startNow }) => startNow);
  const campaign = await Campaign.start(diceOf(seed), settings[seed % settings.length]);
  await play(campaign, EVENTS_WITH_NO_NEWCOMER, EVENTS_PER_SEED / 3);
  await campaign.expire();
}
