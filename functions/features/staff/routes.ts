import { z } from 'zod';
import { pageSchema } from '../../http/schemas.ts';
import { matchNotFound, matchNotStarted, matchOver } from '../../match/record/problems.ts';
import { playerNotFound } from '../../players/players.ts';
import { reportCaseSchema, reportNotFound, reportSchema } from '../chat/moderation.ts';
import { messageNotFound } from '../chat/reports.ts';
import { inspectionSchema } from '../operations/inspect.ts';
import { rulesReportSchema } from '../operations/rules-check/findings.ts';
import { presentToService, serviceMatchViewSchema } from '../service/match-view.ts';
import * as matches from './actions/matches.ts';
import * as overview from './actions/overview.ts';
import * as players from './actions/players.ts';
import * as reports from './actions/reports.ts';
import { auditEntrySchema } from './audit.ts';
import { moveTraceSchema } from './move-trace-schema.ts';
import { playerFileSchema } from './player-file.ts';
import { searchResultSchema } from './player-search.ts';
import { staffRoute } from './route.ts';

const overviewRoutes = [
  staffRoute(overview.listAttention, {
    method: 'get',
    path: '/v1/service/attention',
    operationId: 'serviceGetAttention',
    summary: 'List what needs attention: stalled and overdue matches, open reports and failing deliveries',
    reply: overview.attentionSchema,
  }),
  staffRoute(overview.showFigures, {
    method: 'get',
    path: '/v1/service/figures',
    operationId: 'serviceGetFigures',
    summary: 'Get the matches, players, turns and missed turns of each game, by day',
    reply: overview.figuresSchema,
  }),
  staffRoute(overview.listAudit, {
    method: 'get',
    path: '/v1/service/audit',
    operationId: 'serviceListAudit',
    summary: 'List what the staff have done, newest first',
    reply: pageSchema(auditEntrySchema),
  }),
  staffRoute(overview.checkStoredTurns, {
    method: 'get',
    path: '/v1/service/rules-check',
    operationId: 'serviceCheckRules',
    summary: "Play recent stored turns again with this server's rules, and list any that differ",
    description: 'It only reads, and stops after 15 seconds.',
    reply: rulesReportSchema,
  }),
];

const onPlayer = { status: 204 as const, errors: [playerNotFound] };

const playerRoutes = [
  staffRoute(players.findPlayers, {
    method: 'post',
    path: '/v1/service/player-searches',
    operationId: 'serviceFindPlayers',
    summary: "Find a player by id, handle, mail address or your backend's id",
    description: 'It is a POST so that no address is in a URL.',
    example: { query: 'ada@example.com' },
    reply: searchResultSchema,
    secret: true,
  }),
  staffRoute(players.showPlayer, {
    method: 'get',
    path: '/v1/service/players/{id}',
    operationId: 'serviceGetPlayer',
    summary: "Get a player's account, channels and matches, and the reports about them",
    reply: playerFileSchema,
    errors: [playerNotFound],
  }),
  staffRoute(players.ban, {
    ...onPlayer,
    method: 'put',
    path: '/v1/service/players/{id}/ban',
    operationId: 'serviceBanPlayer',
    summary: 'Ban a player, for a time or until it is lifted',
    example: { reason: 'Spam in chat', seconds: 604800 },
  }),
  staffRoute(players.unban, {
    ...onPlayer,
    method: 'delete',
    path: '/v1/service/players/{id}/ban',
    operationId: 'serviceUnbanPlayer',
    summary: 'Lift a ban',
  }),
  staffRoute(players.mute, {
    ...onPlayer,
    method: 'put',
    path: '/v1/service/players/{id}/mute',
    operationId: 'serviceMutePlayer',
    summary: 'Stop a player from writing to others, for a time or until it is lifted',
    example: { reason: 'Insults', seconds: 86400, by: 'Support' },
  }),
  staffRoute(players.unmute, {
    ...onPlayer,
    method: 'delete',
    path: '/v1/service/players/{id}/mute',
    operationId: 'serviceUnmutePlayer',
    summary: 'Lift a mute',
  }),
  staffRoute(players.resetName, {
    ...onPlayer,
    method: 'post',
    path: '/v1/service/players/{id}/reset-name',
    operationId: 'serviceResetName',
    summary: "Erase a player's name, and ask them for another",
    example: { why: 'An offensive name' },
  }),
];

const reportRoutes = [
  staffRoute(reports.listReports, {
    method: 'get',
    path: '/v1/service/reports',
    operationId: 'serviceListReports',
    summary: 'List reported chat messages, newest first',
    reply: pageSchema(reportSchema),
  }),
  staffRoute(reports.showReport, {
    method: 'get',
    path: '/v1/service/reports/{id}',
    operationId: 'serviceGetReport',
    summary: 'Get a reported message, with the messages round it',
    reply: reportCaseSchema,
    errors: [reportNotFound],
  }),
  staffRoute(reports.closeReport, {
    method: 'post',
    path: '/v1/service/reports/{id}/close',
    operationId: 'serviceCloseReport',
    summary: 'Close every report of a message',
    example: { why: 'The author is muted for a day' },
    status: 204,
    errors: [reportNotFound],
  }),
  staffRoute(reports.removeMessage, {
    method: 'post',
    path: '/v1/service/messages/{id}/remove',
    operationId: 'serviceRemoveMessage',
    summary: 'Erase a chat message for good',
    description: "`id` is the match's id, a dot and the message's id, as a report gives it.",
    example: { why: 'Insults' },
    status: 204,
    errors: [messageNotFound],
  }),
];

const matchRoutes = [
  staffRoute(matches.showMatch, {
    method: 'get',
    path: '/v1/service/matches/{id}/inspection',
    operationId: 'serviceInspectMatch',
    summary: 'See where a match stands, with none of its secrets',
    description: "It needs none of the match's rules, and resolves no turn.",
    reply: inspectionSchema,
    errors: [matchNotFound],
  }),
  staffRoute(matches.trace, {
    method: 'get',
    path: '/v1/service/matches/{id}/turns/{turn}/seats/{seat}',
    operationId: 'serviceTraceMove',
    summary: "See what happened to a seat's move in a turn",
    reply: moveTraceSchema,
    errors: [matchNotFound, matchNotStarted],
  }),
  staffRoute(matches.abort, {
    method: 'post',
    path: '/v1/service/matches/{id}/abort',
    operationId: 'serviceAbortMatch',
    summary: 'End any match with no result',
    description: 'Aborting it again changes nothing.',
    example: { why: 'The tournament was called off' },
    reply: serviceMatchViewSchema,
    errors: [matchNotFound, matchOver],
    present: presentToService,
  }),
  staffRoute(matches.retry, {
    method: 'post',
    path: '/v1/service/retries',
    operationId: 'serviceRetryMatches',
    summary: 'Resolve stuck turns now',
    example: { matchIds: ['Zq3n0cW1t8kVbJ5yHd7RxA'], why: 'The rules are mended' },
    reply: z.object({ resumed: z.array(z.string()), failures: matches.failuresSchema }).meta({ id: 'Retried' }),
  }),
  staffRoute(matches.extend, {
    method: 'post',
    path: '/v1/service/extensions',
    operationId: 'serviceExtendMatches',
    summary: 'Give open turns more time, counted from now where the deadline has passed',
    description:
      'Paused matches are left alone. After a 503, see how the deadlines stand: a repeat adds the time again.',
    example: { seconds: 7200, why: 'The app was down for two hours' },
    reply: z.object({ extended: z.array(z.string()), failures: matches.failuresSchema }).meta({ id: 'Extended' }),
  }),
];

export const staffRoutes = [...overviewRoutes, ...playerRoutes, ...reportRoutes, ...matchRoutes];
