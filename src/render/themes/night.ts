import type { Theme } from './theme.ts';

/** Dark denim, with pieces that glow against it. */
export const night: Theme = {
  look: 'felt',
  palette: {
    ground: '#1b2a47',
    weave: '#203152',
    wall: '#6887bd',
    snake: '#55cc70',
    outline: '#0a1a16',
    marking: '#17663a',
    apple: '#ff6655',
    leaf: '#7fdc8a',
    poison: '#c792ff',
    bonus: '#ffc247',
    ink: '#eef2fb',
  },
  page: {
    page: '#0e1729',
    text: '#eef2fb',
    pocket: '#17243e',
    rim: '#3d5688',
    stitch: '#e39a3b',
    accent: '#ffb84d',
    onAccent: '#2b1a02',
    paper: '#17243e',
    card: '#243659',
    print: '#eef2fb',
  },
};
