import { inkTheme } from './theme.ts';

export const lcd = inkTheme('lcd', ['#b4c790', '#a9bd85', '#1d2a14']);
