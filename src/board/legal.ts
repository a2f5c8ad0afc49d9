/** The privacy policy and the terms. The build makes them from the manual, all but the contact. */

const NO_CONTACT = "The operator has given no address. Ask whoever added the bot to your server.";

/** It is the operator's own text, so it becomes neither markup nor a link. */
export function withContact(html: string, contact = NO_CONTACT): string {
  const text = contact.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return html.replace("{contact}", () => text);
}
