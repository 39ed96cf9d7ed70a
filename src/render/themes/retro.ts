/** The themes that retro modes always wear, by the mode's name. */

import { lcd } from './lcd.ts';
import { inkTheme, type Theme } from './theme.ts';

export const RETRO_THEMES: Partial<Record<string, Theme>> = {
  wireframe: inkTheme('wireframe', ['#000000', '#151515', '#ffffff']),
  nibbles: inkTheme('nibbles', ['#000000', '#121a14', '#f2f5ee'], {
    snake: '#35c94f',
    marking: '#ffd23e',
    apple: '#ff4636',
    leaf: '#35c94f',
  }),
  tiny: lcd,
  passage: inkTheme('passage', ['#031006', '#0d3016', '#4dff7c'], {
    marking: '#d6ffe0',
    apple: '#a6ffbd',
  }),
  tiles: inkTheme('tiles', ['#d5dae0', '#f7f8fa', '#22303c'], {
    snake: '#12867a',
    marking: '#0b4f49',
    apple: '#d63f26',
  }),
};
