/** iOS opens a link in Safari and not in the installed game, so a link can be pasted here. */

import { useState } from 'preact/hooks';
import { showAddress } from '../../app/boards.ts';
import { useUi } from '../../parts/context.ts';

export function ChallengeSheet() {
  const { challenges, navigation } = useUi();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [isReading, setIsReading] = useState(false);

  async function open(event: Event): Promise<void> {
    event.preventDefault();
    setProblem('');
    setIsReading(true);
    try {
      const race = await challenges.read(text);
      navigation.close(() => {
        showAddress('');
        challenges.invite(race);
      });
    } catch (error) {
      setProblem((error as Error).message);
    }
    setIsReading(false);
  }

  return (
    <form onSubmit={open}>
      <label class="field">
        Paste a link, a code or a whole message.
        <textarea
          rows={4}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="message" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="main" aria-busy={isReading}>
        {isReading ? 'Playing it back…' : 'Open challenge'}
      </button>
    </form>
  );
}
