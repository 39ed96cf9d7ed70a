/** One line for each level. They are played in the order of their numbers. */

export * from './01-first-bite.ts';
export * from './02-stepping-stones.ts';
export * from './03-side-doors.ts';
export * from './04-soft-hedges.ts';
export * from './05-beetle-hunt.ts';
export * from './06-toadstools.ts';
export * from './07-rabbit-holes.ts';
export * from './08-butterflies.ts';
export * from './09-rockfall.ts';
export * from './10-heads-or-tails.ts';
export * from './11-downhill.ts';
export * from './12-orchard.ts';
export * from './13-four-rooms.ts';
export * from './14-the-aviary.ts';
export * from './15-hairpins.ts';
export * from './16-the-quarry.ts';
export * from './17-snail-shell.ts';
export * from './18-looking-glass.ts';
export * from './19-rapids.ts';
export * from './20-the-whole-garden.ts';
