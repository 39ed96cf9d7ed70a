/** Finds what a player would see as cut off, overlapping, or too small to touch. */

import type { Page } from 'playwright-core';

export interface Insets {
  top?: number;
  right?: number;
  bottom?: number;
  left?: number;
}

/** Runs in the page. Gives a line for each fault. */
function inspect({ top = 0, right = 0, bottom = 0, left = 0 }: Insets): string[] {
  const SLACK = 1.5;
  const root =
    document.querySelector('dialog[open]') ?? (document.querySelector('#game') as Element);
  const name = (element: Element) =>
    `${element.localName}#${element.id} “${(element.ariaLabel ?? element.textContent ?? '').trim().slice(0, 24)}”`;
  const isSeen = (element: Element) =>
    element.checkVisibility({
      visibilityProperty: true,
      opacityProperty: !element.matches('input'),
    }) && !element.closest('.unseen, option');
  const spills = (
    box: DOMRect,
    frame: Omit<DOMRect, 'toJSON' | 'x' | 'y' | 'width' | 'height'>,
    scrolls: boolean,
  ) =>
    box.left < frame.left - SLACK ||
    box.right > frame.right + SLACK ||
    (!scrolls && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK));

  const controls = [
    ...root.querySelectorAll('button, input, select, textarea, .pad, #canvas'),
  ].filter(isSeen);
  const pieces = controls.map((element) => ({
    element,
    box: element.getBoundingClientRect(),
    isText: false,
  }));
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement as Element;
    const isShortened = getComputedStyle(element).textOverflow === 'ellipsis';
    if (!node.textContent?.trim() || !isSeen(element)) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const line of isShortened ? element.getClientRects() : range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(line.x, line.y + line.height * 0.2, line.width, line.height * 0.6);
      pieces.push({ element, box, isText: true });
    }
  }

  const faults: string[] = [];
  const screen = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
  const layerOf = (element: Element) =>
    element.closest('#error, .ribbon, #caption, #count, .sheet-body');
  for (const [at, { element, box, isText }] of pieces.entries()) {
    const scrolls = element.closest('.sheet-body') !== null;
    const holder =
      element.closest('.tag') ??
      (isText ? element : element.parentElement)?.closest(
        'button, label, #panels, #pocket, header, #stage',
      );
    if (spills(box, screen, scrolls)) faults.push(`${name(element)} leaves the screen`);
    if (holder && spills(box, holder.getBoundingClientRect(), false))
      faults.push(`${name(element)} spills out of ${holder.localName}#${holder.id}`);
    if (!isText && Math.min(box.width, box.height) < 43.5)
      faults.push(`${name(element)} is ${box.width} by ${box.height}`);
    for (const other of pieces.slice(at + 1)) {
      const isPartOfIt =
        (element.closest('label') ?? element).contains(other.element) ||
        other.element.contains(element);
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (
        across > SLACK &&
        down > SLACK &&
        !isPartOfIt &&
        layerOf(element) === layerOf(other.element)
      ) {
        faults.push(`${name(element)} overlaps ${name(other.element)}`);
      }
    }
  }
  return [...new Set(faults)];
}

export const layoutFaults = (page: Page, insets: Insets = {}) => page.evaluate(inspect, insets);
