import { seededDice } from '../../core/engine/dice.ts';
import { isWrite, putOf } from '../support/faults.ts';

const FAULTS = ['die-before', 'die-after', 'twice', 'late'];
const EDITS = ['move', 'move', 'move', 'move', 'move', 'draft', 'withdraw'];

/** Each seed has a mix of its own, since a mix of everything would end each match before much could go wrong. */
const MIXES = [
  EDITS,
  [...EDITS, ...EDITS, 'resign'],
  [...EDITS, 'extend', 'extend', 'extend'],
  [...EDITS, 'pause', 'pause', 'pause'],
  [...EDITS, 'draw', 'draw', 'draw', 'draw'],
];

const BANK = { turnSeconds: 5, timeBank: { seconds: 40, incrementSeconds: 3, maxSeconds: 45 } };
const SETTINGS = [
  {},
  {},
  { anonymous: true },
  {},
  BANK,
  { turnSeconds: 10, vacations: true },
  { ...BANK, vacations: true },
];

export function randomFault(call, scheduler) {
  return scheduler.chance(isWrite(call) ? 15 : 2) ? scheduler.dice.pick(FAULTS) : undefined;
}

/** None of these may send a notification twice. */
export function mildFault(call, scheduler) {
  const faults = call.key?.sk === 'delivery' ? ['twice'] : ['twice', 'late'];
  return isWrite(call) && scheduler.chance(15) ? scheduler.dice.pick(faults) : undefined;
}

export const latePutsOf = (kind, percent) => (call, scheduler) =>
  putOf(kind)(call) && scheduler.chance(percent) ? 'late' : undefined;

/** What a seed plays. Each period differs, so that the traits meet in every way. */
export function storyOf(seed) {
  const dice = seededDice('57'.repeat(32), seed);
  const settings = SETTINGS[seed % SETTINGS.length];
  const isSociable = seed % 8 >= 6;
  const isMild = seed % 9 === 6;
  return {
    seats: isSociable ? 3 : dice.pick([2, 3]),
    resolve: dice.pick(['when-ready', 'when-ready', 'when-ready', 'at-deadline']),
    settings,
    actions: [
      ...MIXES[seed % MIXES.length],
      ...(settings.vacations ? ['leave', 'return'] : []),
      ...(isSociable ? ['chat', 'chat', 'rename', 'rename'] : []),
      ...(seed % 6 === 5 ? ['heartbeat', 'heartbeat'] : []),
    ],
    patience: 12,
    // How many people wait for a vacant seat.
    newcomers: 0,
    isMild,
    // In a mild story no delivery may outlast its lease.
    tempo: isMild ? 40 : dice.pick([100, 400, 1500]),
    faultOf: isMild ? mildFault : randomFault,
    listens: seed % 3 === 0,
    follows: seed % 2 === 1,
    matches: [2, 3][seed % 11] ?? 1,
    // False, or the kinds of item that a later release writes in a new format.
    deploying: !isMild && (seed % 13) % 4 === 1 && [['ballot'], ['match', 'turn'], ['seat', 'roster']][seed % 3],
  };
}

/** To abandon a seat is to offer it with a draft left behind. */
const HANDOVERS = [...EDITS, 'offer', 'abandon', 'abandon', 'keep'];
const SUBSTITUTE = { onMissedLimit: 'substitute', missedTurnLimit: 1 };
const MASTER = { gameMaster: true };
const AMENDABLE = { gameMaster: true, rated: false, options: { turns: 6 } };

const CAMPAIGNS = [
  // Its turns are long enough for a seat to be offered and taken in one.
  { actions: HANDOVERS, resolve: 'at-deadline', tempo: 100 },
  { settings: AMENDABLE, rulings: ['amend', 'amend', 'extend'], upgrades: true },
  { settings: { ...SUBSTITUTE, turnSeconds: 15 }, actions: [...EDITS, 'withdraw', 'keep'] },
  { settings: MASTER, rulings: ['pause', 'resume', 'extend', 'vacate'], actions: [...EDITS, 'keep'] },
  { settings: { startNow: true }, actions: HANDOVERS, upgrades: true },
  { settings: { ...AMENDABLE, startNow: true }, rulings: ['amend', 'vacate', 'extend', 'extend', 'abort'] },
  { settings: { ...SUBSTITUTE, ...MASTER }, rulings: ['vacate', 'extend'], actions: [...HANDOVERS, 'resign', 'draw'] },
  { settings: { rated: false, options: { turns: 8 } }, upgrades: true },
];

/** What to add to a seed's story to make it a campaign. It keeps the seed's clock, listeners and deploy. */
export function campaignOf(seed) {
  const { settings, actions = EDITS, ...campaign } = CAMPAIGNS[seed % CAMPAIGNS.length];
  const usual = storyOf(seed);
  const isAnonymous = usual.settings.anonymous && (!settings?.startNow || settings.gameMaster);
  return {
    ...campaign,
    settings: { ...usual.settings, anonymous: isAnonymous, ...settings },
    actions: [...actions, ...(usual.settings.vacations ? ['leave', 'return'] : [])],
    newcomers: 4,
    matches: 1,
    patience: 10,
    follows: seed % 3 === 1,
    // Only a death brings a process with other rules.
    ...(campaign.upgrades && { isMild: false, faultOf: randomFault }),
  };
}

/** To dawdle is to reply in the last seconds of the turn, or just after them. */
const REPLIES = ['reply', 'reply', 'reply', 'dawdle', 'dawdle', 'dawdle', 'move', 'draft', 'draft', 'withdraw'];
const SLOW_BANK = { timeBank: { seconds: 100, incrementSeconds: 20, maxSeconds: 120 } };

const BY_MAIL = [
  { resolve: 'at-deadline' },
  { settings: { ...SLOW_BANK, vacations: true }, actions: ['leave', 'return', 'withdraw'] },
  { actions: ['offer', 'abandon', 'keep'], resolve: 'at-deadline', newcomers: 3 },
  { actions: ['pause', 'pause', 'pause', 'extend', 'extend'] },
  { settings: { ...SUBSTITUTE, ...SLOW_BANK, anonymous: true }, actions: ['offer', 'withdraw'], newcomers: 3 },
  { settings: AMENDABLE, rulings: ['amend', 'extend', 'pause', 'resume'], upgrades: true },
  { actions: [...REPLIES, 'resign', 'draw', 'draw', 'draw'] },
];

/** What to add to a seed's story to have it played by mail as well. It keeps the seed's listeners and deploy. */
export function byMailOf(seed) {
  const { settings, actions = [], ...story } = BY_MAIL[seed % BY_MAIL.length];
  return {
    byMail: true,
    ...story,
    settings: { turnSeconds: 600, ...settings },
    actions: [...REPLIES, ...actions],
    isWordy: seed % 3 !== 0,
    matches: 1,
    patience: 14,
    // Handling a reply takes a few seconds at the first tempo, and most of the hold at the last.
    tempo: [20, 60, 20, 200][seed % 4],
    isMild: false,
    faultOf: randomFault,
  };
}

/** What to add to a seed's story to check the daily figures. Its turns show every miss, and an even seed has no faults. */
export function figuresOf(seed) {
  const faultOf = (call, scheduler) => (seed % 2 === 0 ? undefined : randomFault(call, scheduler));
  // A shorter turn may be closed so late that its misses are excused.
  const settings = { missedTurnLimit: null, turnSeconds: 300 };
  return {
    savesFigures: true,
    faultOf,
    settings,
    actions: EDITS,
    matches: 2,
    tempo: 100,
    listens: false,
    follows: false,
  };
}
