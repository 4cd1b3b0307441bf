import { computed, signal } from '@preact/signals';

/** Routes are in the URL fragment, which browsers never send, so the codes in links stay out of server logs. */
export interface Route {
  path: string;
  query: URLSearchParams;
}

function parseHref(href: string): Route {
  const [path, query] = href.slice(1).split('?');
  return { path: path || '/', query: new URLSearchParams(query) };
}

export const route = signal(parseHref(location.hash));
addEventListener('hashchange', updateRoute);

/** The code in the link to a private match. */
export const linkInviteCode = computed(() => route.value.query.get('inviteCode') ?? undefined);

/** True once the holder of an invitation has chosen to watch a match that they came too late to join. */
export const choseToWatch = computed(() => route.value.query.has('watch'));

function updateRoute(): void {
  route.value = parseHref(location.hash);
}

export function navigate(href: string): void {
  location.hash = href;
}

/** Navigates by replacing the current history entry. */
export function redirect(href: string): void {
  history.replaceState(null, '', href);
  updateRoute();
}

/** A path with those fields of a query that have a value. */
function withQuery(path: string, fields: Record<string, string | undefined>): string {
  const query = new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return String(query) ? `${path}?${query}` : path;
}

/** A link with an invite code keeps the choice to watch, so that the way back from a replay does not ask again. */
export function matchHref(id: string, inviteCode?: string, page = ''): string {
  return withQuery(`#/matches/${id}${page}`, {
    inviteCode,
    watch: inviteCode && choseToWatch.peek() ? '1' : undefined,
  });
}

export function watchHref(id: string): string {
  return withQuery(`#/matches/${id}`, { inviteCode: linkInviteCode.value, watch: '1' });
}

export function profileHref(playerId: string): string {
  return `#/players/${playerId}`;
}

export function historyHref(filter: { status?: string; game?: string } = {}): string {
  return withQuery('#/history', filter);
}

/** The URL of a page that signs in, and then redirects to `next`. */
export function signInHref(next = afterSignInHref(), page: SignInPage = '/sign-in'): string {
  return withQuery(`#${page}`, { next: next === '#/' ? undefined : next.slice(1) });
}

const SIGN_IN_PAGES = ['/sign-in', '/provider'] as const;
type SignInPage = (typeof SIGN_IN_PAGES)[number];

/** Where the player is going: this page, unless it only signs in. It is a fragment, so it cannot leave the app. */
export function afterSignInHref(): string {
  const { path, query } = route.value;
  if (!SIGN_IN_PAGES.some((page) => page === path)) return location.hash || '#/';
  const next = query.get('next');
  return next?.startsWith('/') ? `#${next}` : '#/';
}

/** The `next` of a request for a sign-in mail. It drops whatever the API would refuse, such as another mail's code. */
export function nextForMail(href: string): string | undefined {
  const { path, query } = parseHref(href);
  const field = (name: string): string | undefined => query.get(name)?.match(/^[\w-]{1,50}$/)?.[0];
  if (!/^(\/[\w-]{1,50}){1,3}$/.test(path)) return undefined;
  return withQuery(path, { inviteCode: field('inviteCode'), watch: field('watch') });
}
