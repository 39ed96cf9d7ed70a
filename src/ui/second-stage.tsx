import type { App } from './app/app.ts';
export interface SecondStage {
  openChallenge(text: string): Promise<void>;
}
export function startSecondStage(_app: App): SecondStage {
  return { async openChallenge() {} };
}
