/** Handles a form's submission in place of the browser, which would load another page. */
export const submitting = (handle: (form: HTMLFormElement) => void) => (event: Event) => {
  event.preventDefault();
  handle(event.currentTarget as HTMLFormElement);
};
