/** Form controls. Each is a real input, made invisible and laid over what is drawn for it. */

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { capitalised } from './format.ts';

interface ChoiceProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  show?(value: Value): ComponentChildren;
  isLabelHidden?: boolean;
}

/** One of a few. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const { label, values, onChange, show = (value) => capitalised(`${value}`) } = props;
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {!props.isLabelHidden && <span aria-hidden="true">{label}</span>}
      <div class="segments">
        {values.map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => onChange(value)}
            />
            <span class="face">{show(value)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

interface SwitchProps {
  label: string;
  detail?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, detail, isOn, onChange }: SwitchProps) {
  const id = useId();
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn}
        aria-label={label}
        aria-describedby={detail && id}
        onChange={() => onChange(!isOn)}
      />
      <span class="face">
        <span>
          <b>{label}</b>
          {detail && <small id={id}>{detail}</small>}
        </span>
        <i />
      </span>
    </label>
  );
}

interface ConfirmProps {
  question: string;
  action: string;
  onConfirm(): void;
  onCancel(): void;
}

function focus(button: HTMLButtonElement | null): void {
  button?.focus();
  button?.parentElement?.scrollIntoView({ block: 'nearest' });
}

/** Takes the place of whatever asked for it, with the focus on the safe answer. */
export function Confirm({ question, action, onConfirm, onCancel }: ConfirmProps) {
  return (
    <div class="confirm">
      <p>{question}</p>
      <button type="button" onClick={onConfirm}>
        {action}
      </button>
      <button type="button" class="main" ref={focus} onClick={onCancel}>
        Keep
      </button>
    </div>
  );
}
