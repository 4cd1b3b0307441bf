import { brand } from './app/brand.ts';
import { watchConnection } from './app/connection.ts';
import { startOutbox } from './app/outbox.ts';
import { registerServiceWorker } from './app/service-worker.ts';
import { applyBrandColor } from './ui/brand-colors.ts';
import { guardDoubleTaps } from './ui/tap-guard.ts';
import '@fontsource-variable/outfit/wght.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app.tsx';

if (brand?.color) applyBrandColor(brand.color);
render(<App />, document.getElementById('app') ?? document.body);
registerServiceWorker();
startOutbox();
watchConnection();
guardDoubleTaps();
