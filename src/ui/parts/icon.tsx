/** Icons, each one stroke on a grid of 24. */

const PATHS = {
  apple: 'M12 9c-6-3-9 2-7 7s5 5 7 4c2 1 5 1 7-4s-1-10-7-7zm0 0c0-3 1-4 3-5',
  arrow: 'M12 20V5m-6 6 6-6 6 6',
  back: 'm14 5-7 7 7 7',
  bin: 'M4 7h16M9 4h6M7 7l1 13h8l1-13',
  close: 'm6 6 12 12m0-12L6 18',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  forward: 'm10 5 7 7-7 7',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2-3.5 2-3.5-2zm4.5-9v.5m5-.5v.5',
  lock: 'M6 11h12v9H6zm2 0V8a4 4 0 0 1 8 0v3',
  pause: 'M8 6v12m8-12v12',
  play: 'M8 5v14l11-7z',
  replay: 'M5 9a8 8 0 1 1-.5 5M4 4v5h5',
  share: 'M12 15V4M8 7l4-4 4 4M7 11H5v9h14v-9h-2',
  star: 'm12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, isFilled }: { name: IconName; isFilled?: boolean }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" class={isFilled ? 'filled' : undefined}>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  /** Shows the label beside the icon, where there is room. */
  isLabelled?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon, label, isLabelled, ...button }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} {...button}>
      <Icon name={icon} />
      {isLabelled && <span>{label}</span>}
    </button>
  );
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} name="star" isFilled={star <= count} />
      ))}
    </span>
  );
}
