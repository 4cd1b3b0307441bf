import { whenDue } from '../../platform/wake-ups.ts';
import type { Feature } from '../feature.ts';
import { announceRefusal } from './decline.ts';
import { challengesExport } from './export.ts';
import { announceInvitation, eraseInvitations } from './received.ts';
import { challengeRoutes } from './routes.ts';

export const challengesFeature = {
  routes: challengeRoutes,
  formats: { invitation: [], invitee: [], refusal: [] },
  jobs: { invitation: whenDue(announceInvitation), refusal: whenDue(announceRefusal) },
  erase: eraseInvitations,
  export: challengesExport,
} satisfies Feature;
