import { navigate } from './router.ts';

const SCRIPT = '/service-worker.js';

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(url: string): string };
}

/** Only a device that gets pushes has the worker, because a browser asks for its script again on every visit. */
export async function registerServiceWorker(): Promise<ServiceWorkerRegistration> {
  // The content security policy requires Trusted Types, so the script's URL cannot be a plain string.
  const trustedTypes: TrustedTypes | undefined = Reflect.get(globalThis, 'trustedTypes');
  const script = trustedTypes
    ?.createPolicy('service-worker', { createScriptURL: () => SCRIPT })
    .createScriptURL(SCRIPT);
  await navigator.serviceWorker.register(script ?? SCRIPT);
  return navigator.serviceWorker.ready;
}

/** Navigates when a notification is clicked. An insecure origin has no service workers. */
export function followNotificationClicks(): void {
  if (navigator.serviceWorker) navigator.serviceWorker.onmessage = ({ data }) => navigate(data.go);
}
