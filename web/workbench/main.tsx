import { readCustomBoards, setCustomBoards } from '../boards/custom/module.ts';
import { startSync } from './state.ts';
import { Workbench } from './workbench.tsx';
import '@fontsource-variable/outfit/wght.css';
import '../ui/base.css';
import '../ui/controls.css';
import '../boards/boards.css';
import '../boards/generic/style.css';
import './workbench.css';
import { render } from 'preact';

// Reload when the author saves a file. The script is in sessionStorage, so it is replayed with the new rules and
// boards.
new EventSource('/saves').onmessage = () => location.reload();

await readCustomBoards().then(setCustomBoards);
startSync();
render(<Workbench />, document.getElementById('app') ?? document.body);
