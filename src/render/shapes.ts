/** The few strokes that every look is made of. */

import { DIRECTIONS, type Direction } from '../game/direction.ts';
import type { Pen } from './look.ts';

export const FULL_TURN = 2 * Math.PI;

export function oval(pen: Pen, colour: string, x: number, y: number, rx: number, ry = rx): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, FULL_TURN);
  pen.fill();
}

/** A square about the origin. */
export function square(pen: Pen, colour: string, side: number): void {
  pen.fillStyle = colour;
  pen.fillRect(-side / 2, -side / 2, side, side);
}

function trace(pen: Pen, points: number[]): void {
  pen.beginPath();
  for (let at = 0; at < points.length; at += 2) {
    pen.lineTo(points[at] as number, points[at + 1] as number);
  }
}

function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke();
}

/** `points` alternates x and y. */
export function polygon(pen: Pen, colour: string, ...points: number[]): void {
  trace(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

export function line(pen: Pen, colour: string, width: number, ...points: number[]): void {
  trace(pen, points);
  stroke(pen, colour, width);
}

/** A circle about the origin, or a share of one, clockwise from the top. */
export function ring(pen: Pen, colour: string, width: number, radius: number, share = 1): void {
  pen.beginPath();
  pen.arc(0, 0, radius, -FULL_TURN / 4, FULL_TURN * (share - 0.25));
  stroke(pen, colour, width);
}

export function cross(pen: Pen, colour: string, x: number, y: number, size: number): void {
  for (const slope of [size, -size]) {
    line(pen, colour, size * 0.8, x - size, y - slope, x + size, y + slope);
  }
}

/** Turns the pen so that what is painted facing right faces the given way. */
export function face(pen: Pen, direction: Direction): void {
  pen.rotate(((DIRECTIONS.indexOf(direction) - 1) * FULL_TURN) / 4);
}
