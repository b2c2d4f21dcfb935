import type { ReactNode } from 'react';
import { hasEffects, hasMusic } from '../sound/audio.ts';
import { useObservable } from '../state.ts';
import { Icon } from '../ui/index.ts';
import { isDark, setDark } from './theme.ts';

interface Props {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ReactNode;
}

const Switch = ({ label, isOn, onChange, children }: Props) => (
  <button
    role="switch"
    aria-checked={isOn}
    aria-label={label}
    title={`${label}: ${isOn ? 'on' : 'off'}`}
    onClick={() => {
      onChange(!isOn);
    }}
  >
    {children}
  </button>
);

export function Switches() {
  const [music, effects, dark] = [
    useObservable(hasMusic),
    useObservable(hasEffects),
    useObservable(isDark),
  ];
  return (
    <div className="switches">
      <Switch label="Music" isOn={music} onChange={hasMusic.set.bind(hasMusic)}>
        <Icon name="music" isCrossedOut={!music} />
      </Switch>
      <Switch label="Sound effects" isOn={effects} onChange={hasEffects.set.bind(hasEffects)}>
        <Icon name="speaker" isCrossedOut={!effects} />
      </Switch>
      <Switch label="Dark theme" isOn={dark} onChange={setDark}>
        <Icon name={dark ? 'moon' : 'sun'} />
      </Switch>
    </div>
  );
}
