import { expect } from 'vitest';

// As in promises.ts, for what goes on round a match.

/** In some runs the host listens by webhook. A message may come twice, but then under one id. */
export function checkNotifications(_ledger, { story, webhooks: all, replay, match, hostId }) {
  if (!story.listens) return;
  const webhooks = all.filter(({ data }) => data.matchId === match.id && data.playerId === hostId);
  const idsOf = (calls) => new Set(calls.map(({ id }) => id)).size;
  const takesPart = match.gameMasterId || match.players.some(({ playerId }) => playerId === hostId);
  if (takesPart)
    expect(idsOf(webhooks.filter(({ type }) => type === 'match.finished')), 'the end is announced once').toBe(1);
  if (story.isMild) expect(webhooks, 'only a crash sends a message twice').toHaveLength(idsOf(webhooks));
  for (const { type, data } of webhooks) {
    const alike = webhooks.filter((other) => other.type === type && other.data.turn === data.turn);
    const most = type === 'turn.reminder' && (match.timeBank || match.vacations) ? 2 : 1;
    if (['turn.opened', 'turn.reminder'].includes(type))
      expect(idsOf(alike), `${type} keeps its id`).toBeLessThanOrEqual(most);
    if (type === 'match.finished') continue;
    const turns = [...JSON.stringify(data).matchAll(/word-\d+-(\d+)/g)].map(([, turn]) => Number(turn));
    expect(Math.max(-1, ...turns), 'a notification holds no sealed move').toBeLessThan(
      data.turn + Number(type === 'player.out'),
    );
    expect(JSON.stringify(data), 'a notification holds no seed').not.toContain(replay.seed);
  }
}

/** In a campaign a rival listens too. If they play throughout, they hear once of each ruling. */
export function checkCampaignNotices(_ledger, { story, webhooks, match, rulings, rivalId }) {
  const own = match.players.find(({ playerId }) => playerId === rivalId);
  if (!story.listens || !story.newcomers || story.settings.startNow || own?.status !== 'playing' || own.holders) return;
  const heard = new Map(webhooks.filter(({ data }) => data.playerId === rivalId).map((call) => [call.id, call]));
  const dataOf = (wanted) => [...heard.values()].filter(({ type }) => type === wanted).map(({ data }) => data);
  expect(
    dataOf('ruling.made')
      .map(({ ruling }) => ruling.id)
      .sort(),
    'each ruling is announced once',
  ).toEqual(rulings.map(({ id }) => id).sort());
  // One that is out of date by then is not sent.
  const handovers = match.players.flatMap(({ holders = [] }) => holders.slice(1));
  expect(dataOf('seat.taken').length, 'no handover is announced twice').toBeLessThanOrEqual(handovers.length);
}

export function checkChat({ talk }, { chats }) {
  chats.forEach((messages, reader) => {
    for (const { seat, to, text, status } of talk) {
      const copies = messages.filter((message) => message.text === text).length;
      const mayRead = to === undefined || [seat, to].includes(reader);
      const possible = !mayRead || status >= 400 ? [0] : status === 201 ? [1] : [0, 1];
      expect(possible, `seat ${reader} has ${copies} of "${text}"`).toContain(copies);
    }
  });
}

export function checkNames({ replies, pushes }, { match, midway, profiles }) {
  for (const { playerId, name } of match.anonymous ? [] : midway.flatMap(({ players }) => players))
    expect(name, 'a new name reaches every match').toBe(profiles.find(({ id }) => id === playerId).name);
  for (const { text, body, match: view = body, playerId } of match.anonymous ? [...replies, ...pushes] : []) {
    const others =
      view?.status === 'finished' ? [] : profiles.filter(({ id }) => ![playerId, match.gameMasterId].includes(id));
    const isOfMatch = view?.players !== undefined;
    for (const { id } of isOfMatch ? others : [])
      expect(text, 'an anonymous match names nobody else').not.toContain(id);
  }
}
