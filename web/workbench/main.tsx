import { loadCustomBoards } from '../boards/custom/module.ts';
import { startSync } from './state.ts';
import { Workbench } from './workbench.tsx';
import '@fontsource-variable/outfit/wght.css';
import '../ui/base.css';
import '../ui/controls.css';
import '../boards/generic/style.css';
import './workbench.css';
import { render } from 'preact';

// The script is in the tab's storage, so a reload replays it on the new rules, and takes up the new boards too.
new EventSource('/saves').onmessage = () => location.reload();

await loadCustomBoards();
startSync();
render(<Workbench />, document.getElementById('app') ?? document.body);
