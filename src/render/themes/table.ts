/** The themes that a player can choose for the modern modes. */

import { contrast } from './contrast.ts';
import { day } from './day.ts';
import { lcd } from './lcd.ts';
import { night } from './night.ts';
import { RETRO_THEMES } from './retro.ts';
import type { Theme } from './theme.ts';

export const THEMES: Record<string, Theme> = { day, night, lcd, contrast };

/** A choice that names no theme, such as `auto`, follows the system. */
export const themeFor = (mode: string, choice: string, isDark: boolean): Theme =>
  RETRO_THEMES[mode] ?? THEMES[choice] ?? (isDark ? night : day);
