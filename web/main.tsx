import { watchConnection } from './app/connection.ts';
import { startOutbox } from './app/outbox.ts';
import { startWorker } from './app/worker.ts';
import { guardDoubleTaps } from './ui/taps.ts';
import '@fontsource-variable/outfit/wght.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app.tsx';

render(<App />, document.getElementById('app') ?? document.body);
startWorker();
startOutbox();
watchConnection();
guardDoubleTaps();
