// Plays many seeded matches, and checks what the boards say against what the engine did.
import { expect, test } from 'vitest';
import { battleRoyale, battleRoyaleV1 } from '../../../core/games/battle-royale/index.ts';
import { diceCombat } from '../../../core/games/dice-combat/index.ts';
import { turnRoyale } from '../../../core/games/turn-royale/index.ts';
import { forecastOf } from '../../../web/boards/turn-royale/forecast.ts';
import { arena, combat, field, name, numbersIn, toldTurns } from '../support/stories.ts';

const play = (game, board, ...runs) => runs.flatMap((run) => [...toldTurns(game, board, run)]);
const ARENA_TURNS = [
  ...play(
    battleRoyale,
    arena,
    { seats: 2, matches: 150, options: { endurance: 6 } },
    { seats: 3, matches: 60, options: { maxRounds: 2 } },
    { seats: 6, matches: 15 },
  ),
  ...play(battleRoyaleV1, arena, { seats: 2, matches: 30, options: { endurance: 6 } }),
];
const FIELD_TURNS = play(
  turnRoyale,
  field,
  { seats: 4, matches: 150, options: { size: 7, hp: 4, tiebreak: true } },
  { seats: 12, matches: 25, options: { size: 7 } },
);
const COMBAT_TURNS = play(
  diceCombat,
  combat,
  { seats: 4, matches: 60 },
  { seats: 3, matches: 25, options: { mode: 'quest' } },
);

const ofType = ({ events }, ...types) => events.filter(({ type }) => types.includes(type));
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const isSame = (a, b) => a.x === b.x && a.y === b.y;

test.for(
  [
    [
      'Battle Royale',
      ARENA_TURNS,
      (seat) => `^${name(seat)} (hits|swings|blocks)|from ${name(seat)},|${name(seat)}\\b.* (defends?|reach(es)? for)`,
    ],
    [
      'Turn Royale',
      FIELD_TURNS,
      (seat) => `^${name(seat)} (walks|steps|hits|attacks|misses)|\\b${name(seat)}\\b.* stands? still`,
    ],
    [
      'Dice Combat',
      COMBAT_TURNS,
      (seat) => `${name(seat)} (picks|strikes|spends \\d|falls before)|before .*${name(seat)}.* can act`,
    ],
  ].map(([title, turns, told]) => ({ title, turns, told })),
)('every move that is played in $title gets a line', ({ turns, told }) => {
  const unplayed = 'The match ends before any move is played.';
  for (const { turn, lines } of turns) {
    expect(lines.join()).not.toMatch(/undefined|NaN|someone|A monster/);
    if (lines[0] === unplayed) {
      expect(turn.result).not.toBeNull();
      expect(turn.events.filter(({ type }) => type !== 'removed' && type !== 'return')).toEqual([]);
    } else for (const { seat } of turn.moves) expect(lines).toContainEqual(expect.stringMatching(told(seat)));
  }
  expect(turns.map(({ lines }) => lines[0])).toContain(unplayed);
});

test("Battle Royale's lines account for every change of health and fatigue", () => {
  for (const { before, turn, lines } of ARENA_TURNS) {
    for (const { seat, health, fatigue } of turn.state.players) {
      const told = (pattern) =>
        total(lines.map((line) => Number(new RegExp(pattern.replace('@', `${name(seat)}\\b`)).exec(line)?.[1] ?? 0)));
      expect(before.players[seat].health - told('hits @ for (\\d+)') - told('^@ blocks .* takes (\\d+)')).toBe(health);
      const gained = told('^@ (?:hits|swings).* gains (\\d+)') + told('@ gains (\\d+)');
      expect(before.players[seat].fatigue + gained - told('eases by (\\d+) for .*@')).toBe(fatigue);
    }
    for (const line of lines.filter((line) => line.includes(' blocks '))) {
      const [blocked, power, taken] = numbersIn(line.replace('no damage', '0'));
      const attacker = before.players[/from P(\d+)/.exec(line)[1]];
      expect([power, power - blocked]).toEqual([attacker.weapon.attack, taken]);
    }
  }
});

test('every bounce in Turn Royale names who was in the way, and why', () => {
  const seen = new Set();
  for (const { before, turn, lineOf } of FIELD_TURNS) {
    for (const bounce of ofType(turn, 'bounce')) {
      const [, seat, why] = /back: P(\d+) (.*)\./.exec(lineOf(bounce));
      seen.add(why.replace(/\d+/g, 'n'));
      /** A player as the step is tried: the last step's pips are taken, and this one's sprint is paid. */
      const asTried = (who) => {
        const earlier = turn.events.filter(
          (event) => event.seat === who && (event.step < bounce.step || (event.type === 'sprint' && bounce.step === 3)),
        );
        const place = earlier.findLast(({ type }) => type === 'step')?.to;
        return {
          ...before.players[who],
          ...place,
          hp: earlier.findLast((event) => 'hp' in event)?.hp ?? before.players[who].hp,
        };
      };
      const [own, other] = [asTried(bounce.seat), asTried(Number(seat))];
      const attempt = ofType(turn, 'step', 'bounce').find(
        ({ seat, step }) => seat === other.seat && step === bounce.step,
      );
      expect(other.seat).not.toBe(own.seat);
      expect(turn.moves.map(({ seat }) => seat)).toContain(other.seat);
      if (why === 'is standing there') expect(isSame(other, bounce.to) && attempt?.type !== 'step').toBe(true);
      else if (why === 'is coming the other way') expect([attempt.from, attempt.to]).toEqual([bounce.to, bounce.from]);
      else {
        expect(attempt.to).toEqual(bounce.to);
        const isByRight = why.includes('right of way');
        expect([own.rightOfWay, other.rightOfWay]).toEqual(
          isByRight ? [false, true] : [own.rightOfWay, own.rightOfWay],
        );
        if (why.includes('more HP')) expect([...numbersIn(why), other.hp > own.hp]).toEqual([other.hp, own.hp, true]);
        if (why.includes('same HP'))
          expect([...numbersIn(why), other.hp, attempt.type]).toEqual([own.hp, own.hp, 'bounce']);
      }
    }
  }
  expect(seen.size).toBe(5);
});

test('Turn Royale warns of exactly the deaths and burns that a walk brings on by itself', () => {
  const seen = new Set();
  for (const { before, turn } of FIELD_TURNS.filter(({ turn }) => !turn.result)) {
    for (const { seat, move } of turn.moves) {
      const has = (type, more = () => true) => ofType(turn, type).some((event) => event.seat === seat && more(event));
      const trodden = ofType(turn, 'step').filter((step) => step.seat === seat);
      const isRobbed = ofType(turn, 'pip').some(
        (pip) => pip.seat !== seat && trodden.some(({ to }) => isSame(to, pip)),
      );
      if (has('bounce') || isRobbed || ofType(turn, 'hit').some(({ target }) => target === seat)) continue;
      const { burns, warning } = forecastOf(before, before.players[seat], move.steps ?? []);
      seen.add(warning);
      expect([burns, warning !== undefined]).toEqual([has('burn'), has('death')]);
      expect(/sprint/.test(warning)).toBe(has('death', ({ cause }) => cause === 'wounds'));
    }
  }
  expect(seen.size).toBe(4);
});

test('in Dice Combat the sum from the roll comes to what the target lost', () => {
  const seen = new Set();
  for (const { before, turn, lineOf } of COMBAT_TURNS) {
    const bars = new Map(structuredClone(before.fighters).map((fighter) => [fighter.id, fighter]));
    for (const blow of ofType(turn, 'strike', 'cast', 'imbued')) {
      const line = lineOf(blow);
      const [, roll = 0, perPip = 1, bonus = 0, power] =
        /(?:Roll (\d+)(?: × (\d+))?(?: \+ (\d+))? =|It has) (\d+) power/.exec(line);
      if (blow.roll) expect([Number(roll), roll * perPip + Number(bonus)]).toEqual([blow.roll, Number(power)]);
      const [target, { weapon }] = [bars.get(blow.target), bars.get(blow.attacker).gear];
      const bar = blow.type === 'strike' ? 'armour' : 'ward';
      const isHalved = target[bar] > 0 && !(bar === 'armour' && weapon.piercing);
      const damage = isHalved ? Math.ceil(power / 2) : Number(power);
      expect(/halved by (\w+ to \d+)/.exec(line)?.[1]).toBe(isHalved ? `${bar} to ${damage}` : undefined);
      expect(line.includes('pierces')).toBe(bar === 'armour' && target.armour > 0 && !isHalved);

      const lost = (what) => Number(new RegExp(`(?:loses|and) (\\d+) ${what}`).exec(line)?.[1] ?? 0);
      const isOverkill = line.includes(`only ${target.health} health left`);
      expect([lost(bar), lost('health')]).toEqual([blow.armourLost ?? blow.wardLost, blow.healthLost]);
      expect(Math.sign(damage - lost(bar) - lost('health'))).toBe(isOverkill ? 1 : 0);
      target[bar] -= lost(bar);
      target.health -= lost('health');
      for (const words of line.match(/halved by \w+|pierces|passes through|only|gone/g) ?? []) seen.add(words);
      // The mail has its own sentences, with the same sum.
      const sumIn = (text) => /(Roll .*?)?\d+ power(, halved by .*? to \d+)?/.exec(text)[0].replace('the ward', 'ward');
      expect(sumIn(diceCombat.describe(blow, name))).toBe(sumIn(line));
    }
  }
  expect(seen.size).toBe(6);
});

test.for([
  { title: 'Battle Royale', turns: ARENA_TURNS, board: arena, left: ({ health, fatigue }) => health - fatigue },
  { title: 'Turn Royale', turns: FIELD_TURNS, board: field, left: ({ hp }) => hp },
])("a tie-break in $title shows the engine's numbers, with the winner first", ({ turns, board, left }) => {
  const seen = new Set();
  for (const { turn, options, history, dealt } of turns.filter(({ turn }) => turn.result)) {
    const { reason, winners, ranks } = turn.result;
    const text = board.describeEnding(turn.result, { view: turn.state, turn, name, options, history });
    seen.add(reason);
    if (reason === 'no-survivors' && ofType(turn, 'death').length > 0)
      expect(text).toMatch(options.tiebreak ? /level on .* and on damage dealt/ : /no tie-break/);
    if (!reason.startsWith('tiebreak')) continue;
    const scores = [
      ...text
        .split(':')
        .at(-1)
        .matchAll(/P(\d+) has (−?\d+)/g),
    ].map(([, seat, score]) => [Number(seat), ...numbersIn(score)]);
    const scoreOf = (seat) => (reason === 'tiebreak-left' ? left(turn.state.players[seat]) : dealt[seat]);
    expect(scores).toEqual(scores.map(([seat]) => [seat, scoreOf(seat)]));
    expect([scores[0][0], ranks[scores[1][0]]]).toEqual([winners[0], 2]);
    expect(scores[0][1]).toBeGreaterThan(scores[1][1]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['tiebreak-left', 'tiebreak-damage', 'no-survivors']));
});
