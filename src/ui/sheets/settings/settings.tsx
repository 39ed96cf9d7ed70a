import { hasHaptics } from '../../../platform/haptics.ts';
import { THEMES, themeFor } from '../../../render/themes/table.ts';
import { Choice, Switch } from '../../parts/choices.tsx';
import { useUi } from '../../parts/context.ts';
import { capitalised } from '../../parts/format.ts';
import { BackupButtons } from './backup.tsx';
import { TryPatch } from './try-patch.tsx';

/** Auto shows its day half and its night half. */
function swatchOf(choice: string) {
  const [light, dark] = [false, true].map((isDark) => themeFor('', choice, isDark).palette);
  const background = `linear-gradient(135deg, ${light?.ground} 50%, ${dark?.ground} 0)`;
  return (
    <>
      <i class="swatch" style={{ background, color: light?.snake }} />
      {choice === 'lcd' ? 'LCD' : capitalised(choice)}
    </>
  );
}

export function SettingsSheet() {
  const { app, state } = useUi();
  const { settings } = state;
  return (
    <>
      <Choice
        label="Steering"
        values={['swipe', 'pad', 'halves'] as const}
        value={settings.scheme}
        onChange={(scheme) => app.choose({ scheme })}
      />
      {settings.scheme === 'swipe' && (
        <Choice
          label="Sensitivity"
          values={['low', 'medium', 'high'] as const}
          value={settings.sensitivity}
          onChange={(sensitivity) => app.choose({ sensitivity })}
        />
      )}
      {settings.scheme === 'pad' && (
        <Choice
          label="Pad side"
          values={['left', 'right'] as const}
          value={settings.padSide}
          onChange={(padSide) => app.choose({ padSide })}
        />
      )}
      <TryPatch key={settings.scheme} />
      <h3>Theme</h3>
      <Choice
        label="Theme"
        isLabelHidden
        values={['auto', ...Object.keys(THEMES)]}
        value={settings.theme}
        show={swatchOf}
        onChange={(theme) => app.choose({ theme })}
      />
      <div class="switches">
        <Switch label="Sound" isOn={settings.sound} onChange={(sound) => app.choose({ sound })} />
        {hasHaptics() && (
          <Switch
            label="Haptics"
            isOn={settings.haptics}
            onChange={(haptics) => app.choose({ haptics })}
          />
        )}
        <Switch
          label="Assist"
          detail="Slows every mode, and keeps its scores apart"
          isOn={settings.assist}
          onChange={(assist) => app.choose({ assist })}
        />
      </div>
      <h3>Your scores</h3>
      <p class="aside">They live on this device alone. A backup carries them to another.</p>
      <BackupButtons />
    </>
  );
}
