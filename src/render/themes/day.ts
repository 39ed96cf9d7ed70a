import type { Theme } from './theme.ts';

/** A linen patch on denim. */
export const day: Theme = {
  look: 'felt',
  palette: {
    ground: '#fdf6e3',
    weave: '#f6ebcd',
    wall: '#3b629c',
    snake: '#2a9147',
    outline: '#14482a',
    marking: '#dcf57c',
    apple: '#dd3526',
    leaf: '#2a7a3a',
    poison: '#7b36b3',
    bonus: '#b56a00',
    ink: '#1d2d4a',
  },
  page: {
    page: '#36609f',
    text: '#fffaf0',
    pocket: '#2b4f87',
    rim: '#1d3560',
    stitch: '#ffb84d',
    accent: '#ffb84d',
    onAccent: '#2b1a02',
    paper: '#fdf6e3',
    card: '#f3e6c4',
    print: '#1d2d4a',
  },
};
