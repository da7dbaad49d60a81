/** Default values of authoring software, and the source file names that PDF printers use as titles. */
const PLACEHOLDER =
  /^[([<]?(|untitled([ _-]*(document|presentation|\d+))*|anonymous|unknown|unspecified|none|null|no title|title|(word )?document ?\d*|(powerpoint )?presentation ?\d*|slide \d+|print|sans titre|unbenannt|ohne titel|sin título|[-_.?]+)[)\]>]?$|^Microsoft \w+ - |^about:blank$|\.(docx?|odt|rtf|pptx?|xlsx?|dvi|pdf|tex|indd|qxd|ps|eps|txt|html?)$/iu;

/** Whether a title or author in a file's metadata is a placeholder, unrelated to the document. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value.trim());
}
