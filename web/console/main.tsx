import '@fontsource-variable/outfit/wght.css';
import '../ui/base.css';
import '../ui/controls.css';
import '../profile/profile.css';
import '../screens/screens.css';
import './console.css';
import './common/common.css';
import { render } from 'preact';
import { setErrorHandler } from '../app/failures.ts';
import { guardDoubleTaps } from '../ui/tap-guard.ts';
import { App } from './app.tsx';
import { handleError } from './common/errors.ts';
import { watchForLinks } from './common/session.ts';

setErrorHandler(handleError);
watchForLinks();
render(<App />, document.getElementById('app') ?? document.body);
guardDoubleTaps();
