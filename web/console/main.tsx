import '@fontsource-variable/outfit/wght.css';
import '../ui/base.css';
import '../ui/controls.css';
import '../profile/profile.css';
import '../screens/screens.css';
import './console.css';
import './common/common.css';
import { render } from 'preact';
import { guardDoubleTaps } from '../ui/tap-guard.ts';
import { App } from './app.tsx';
import { watchForLinks } from './common/session.ts';

watchForLinks();
render(<App />, document.getElementById('app') ?? document.body);
guardDoubleTaps();
