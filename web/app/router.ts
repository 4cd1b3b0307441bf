import { computed, signal } from '@preact/signals';

/** Routes are in the URL fragment, which browsers never send, so the codes in links stay out of server logs. */
export interface Route {
  path: string;
  query: URLSearchParams;
}

function parseLocation(): Route {
  const [path, query] = location.hash.slice(1).split('?');
  return { path: path || '/', query: new URLSearchParams(query) };
}

export const route = signal(parseLocation());
addEventListener('hashchange', updateRoute);

/** The code in the link to a private match. */
export const linkInviteCode = computed(() => route.value.query.get('inviteCode') ?? undefined);

function updateRoute(): void {
  route.value = parseLocation();
}

export function navigate(href: string): void {
  location.hash = href;
}

/** Navigates by replacing the current history entry. */
export function redirect(href: string): void {
  history.replaceState(null, '', href);
  updateRoute();
}

export function matchHref(id: string, inviteCode?: string, page = ''): string {
  return `#/matches/${id}${page}${inviteCode ? `?${new URLSearchParams({ inviteCode })}` : ''}`;
}

/** The URL of the sign-in page, which redirects to `next` afterwards. By default that is the current page. */
export function signInHref(next = route.value.path === '/sign-in' ? afterSignInHref() : location.hash): string {
  return next.length > '#/'.length ? `#/sign-in?${new URLSearchParams({ next: next.slice(1) })}` : '#/sign-in';
}

export function afterSignInHref(): string {
  return `#${route.value.query.get('next') || '/'}`;
}
