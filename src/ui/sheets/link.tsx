import { useUi } from '../parts/context.ts';

/** For a browser that can neither share nor copy. */
export function LinkSheet() {
  return (
    <label class="field">
      Copy this, and send it to a friend.
      <textarea
        readOnly
        rows={8}
        value={useUi().challenges.unsent}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}
