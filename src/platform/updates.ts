/** The service worker: a first install, and updates that wait until they are asked for. */

import { Workbox } from 'workbox-window';

const CHECK_EVERY_MS = 10 * 60_000;

export interface UpdateListener {
  onReadyOffline(): void;
  onUpdateReady(): void;
  /** The new version has taken over, at the word of this tab or another. The page is still old. */
  onReplaced(wasAsked: boolean): void;
}

export class Updates {
  isReady = false;
  private workbox?: Workbox;
  private registration?: ServiceWorkerRegistration;
  private lastCheck = 0;
  private isAsked = false;

  constructor(private readonly listener: UpdateListener) {}

  async start(): Promise<void> {
    // Plain HTTP has no service workers.
    const { serviceWorker } = navigator;
    if (!serviceWorker) return;
    let isFirstClaim = !serviceWorker.controller;
    serviceWorker.addEventListener('controllerchange', () => {
      if (isFirstClaim && !this.isReady) this.listener.onReadyOffline();
      else this.handOver();
      isFirstClaim = false;
    });
    document.addEventListener('visibilitychange', () => document.hidden || this.check());
    addEventListener('online', () => this.check());
    this.check();
  }

  /** For an app that never leaves the foreground. Called between runs, it needs no timer. */
  checkIfDue(): void {
    const isDue = !this.registration?.active || Date.now() - this.lastCheck > CHECK_EVERY_MS;
    if (this.workbox && isDue) this.check();
  }

  apply(): void {
    this.isAsked = true;
    if (this.registration?.waiting) this.workbox?.messageSkipWaiting();
    else this.handOver();
  }

  private handOver(): void {
    this.isReady = true;
    this.listener.onReplaced(this.isAsked);
    this.isAsked = false;
  }

  private check(): void {
    this.lastCheck = Date.now();
    // With no network there is nothing to find. A first install that was cut off starts again.
    const checking = this.registration?.active ? this.workbox?.update() : this.register();
    checking?.catch(() => {});
  }

  private async register(): Promise<void> {
    this.workbox = new Workbox('./sw.js');
    const registration = await this.workbox.register();
    if (!registration) return;
    this.registration = registration;
    // workbox-window stops listening after one late update, so this watches the registration.
    const follow = () =>
      registration.installing?.addEventListener('statechange', () => this.look());
    registration.onupdatefound = follow;
    follow();
    this.look();
  }

  private look(): void {
    if (!this.registration?.waiting || !this.registration.active) return;
    this.isReady = true;
    this.listener.onUpdateReady();
  }
}
