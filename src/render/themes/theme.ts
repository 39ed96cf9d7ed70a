/** A theme is data: a look and its palette for the board, and colours for the page around it. */

import type { LookName, Palette } from '../look.ts';

/** Each becomes the CSS variable of its name. */
export interface PageColours {
  page: string;
  /** Text on `page` and on `pocket`. */
  text: string;
  pocket: string;
  /** The wall round the board. */
  rim: string;
  stitch: string;
  /** The main button, and the text on it. */
  accent: string;
  onAccent: string;
  /** Sheets, the cards on them, and the text on both. */
  paper: string;
  card: string;
  print: string;
}

export interface Theme {
  look: LookName;
  palette: Palette;
  page: PageColours;
}

/** A theme in one ink, with whatever pieces have a colour of their own. */
export function inkTheme(
  look: LookName,
  [ground, weave, ink]: [ground: string, weave: string, ink: string],
  pieces: Partial<Palette> = {},
): Theme {
  const inked = { wall: ink, snake: ink, outline: ink, marking: ink, apple: ink, leaf: ink };
  return {
    look,
    palette: { ground, weave, ink, poison: ink, bonus: ink, ...inked, ...pieces },
    page: {
      page: ground,
      text: ink,
      pocket: weave,
      rim: ink,
      stitch: ink,
      accent: ink,
      onAccent: ground,
      paper: ground,
      card: weave,
      print: ink,
    },
  };
}
