// A selector engine for Playwright: `control={"text": …, "exact": …}` is the visible controls that say a text.
// Its own text and label selectors read every element of the page, which costs more than the tap itself.
({
  queryAll(root, selector) {
    const { text, exact } = JSON.parse(selector);
    const plain = (words) => words.replace(/[\u200b\u00ad]/g, "").trim().replace(/\s+/g, " ");
    const wanted = plain(text);
    const says = (control) =>
      plain(control.textContent).toLowerCase().includes(wanted.toLowerCase()) &&
      (!exact || [control, ...control.querySelectorAll("*")].some((part) => plain(part.textContent) === wanted));
    const isLabelled = (control) => plain(control.getAttribute("aria-label") ?? "") === wanted;
    const isVisible = (control) => {
      if (!control.checkVisibility({ visibilityProperty: true })) return false;
      const { width, height } = control.getBoundingClientRect();
      return width > 0 && height > 0;
    };
    return [...root.querySelectorAll("button, a, summary, label.chip")].filter(
      (control) => (isLabelled(control) || says(control)) && isVisible(control),
    );
  },
  query(root, selector) {
    return this.queryAll(root, selector)[0];
  },
})
