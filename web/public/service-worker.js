// Shows push notifications, and opens the match when one is clicked. It caches nothing, so a deploy takes effect at
// once.

addEventListener('install', () => self.skipWaiting());

addEventListener('push', (event) => {
  const { title, body, matchId } = event.data.json();
  const options = { body, tag: matchId, renotify: true, icon: '/icon-192.png', data: { matchId } };
  event.waitUntil(self.registration.showNotification(title, options));
});

addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openMatch(`#/matches/${encodeURIComponent(event.notification.data.matchId)}`));
});

async function openMatch(href) {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ofApp = windows.filter(({ url }) => new URL(url).pathname === '/');
  const open = ofApp.find(({ url }) => url.includes(href)) ?? ofApp[0];
  if (!open) return self.clients.openWindow(`/${href}`);
  open.postMessage({ go: href });
  return open.focus();
}
