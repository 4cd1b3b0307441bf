import { loadOwnBoards } from '../boards/own/module.ts';
import { startSync } from './bench.ts';
import { Workbench } from './workbench.tsx';
import '@fontsource-variable/outfit/wght.css';
import '../ui/base.css';
import '../ui/controls.css';
import '../boards/generic/style.css';
import './workbench.css';
import { render } from 'preact';

// The script is in the tab's storage, so a reload replays it on the new rules, and takes up the new boards too.
new EventSource('/saves').onmessage = () => location.reload();

await loadOwnBoards();
startSync();
render(<Workbench />, document.getElementById('app') ?? document.body);
