/** For a button after which a keyboard's next job is to make a move. */
export function focusBoard({ detail }: MouseEvent): void {
  const isFromKeyboard = detail === 0;
  if (isFromKeyboard) document.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus();
}
