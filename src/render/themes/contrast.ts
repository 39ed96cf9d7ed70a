import { inkTheme } from './theme.ts';

export const contrast = inkTheme('felt', ['#000000', '#171717', '#ffffff'], {
  snake: '#ffe600',
  outline: '#000000',
  marking: '#000000',
  apple: '#ff7566',
  leaf: '#4dff88',
  poison: '#ec8cff',
  bonus: '#4de1ff',
});
