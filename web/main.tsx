import { startWorker } from './app/worker.ts';
import '@fontsource-variable/outfit/wght.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app.tsx';

render(<App />, document.getElementById('app') ?? document.body);
startWorker();
