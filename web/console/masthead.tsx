import type { VNode } from 'preact';
import { route } from '../app/router.ts';
import { toastMessage } from '../app/toast.ts';
import { Icon } from '../ui/icon.tsx';
import { Notice, NoticeTray } from '../ui/notice.tsx';
import { Tabs } from './common/layout.tsx';
import { obstacle, session } from './common/session.ts';
import { SearchBox } from './search.tsx';
import '../screens/masthead.css';

const SECTIONS: [string, string][] = [
  ['#/', 'Overview'],
  ['#/reports', 'Reports'],
  ['#/audit', 'Audit log'],
];

/** It always names the store, so that nobody takes production for a trial. */
export function Masthead(): VNode {
  const current = obstacle.value ? undefined : session.value;
  return (
    <header class="masthead">
      <a class="brand" href="#/" aria-label="Turnseal console">
        <img class="logo" src="/icon.svg" alt="" /> <span>Turnseal</span> <span class="tag">Console</span>
      </a>
      <NoticeTray />
      {current && (
        <p class="whereabouts">
          <b class="clip" title={`The data is in ${current.store}`}>
            {current.store}
          </b>
          <small class="clip" title={`The audit log names you ${current.operator}`}>
            <Icon name="person" /> {current.operator}
          </small>
        </p>
      )}
      {toastMessage.value && <Notice text={toastMessage.value} />}
    </header>
  );
}

export function Toolbar(): VNode {
  return (
    <div class="toolbar">
      <Tabs label="Sections" tabs={SECTIONS} current={`#/${route.value.path.split('/')[1] ?? ''}`} />
      <SearchBox />
    </div>
  );
}
