"""What is wrong with a screen as it stands."""

from axe_playwright_python.sync_playwright import Axe

_GEOMETRY = """(root) => {
    root ??= document.body;
    const faults = [];
    const name = (it) => `${it.tagName}.${it.className} “${it.textContent.trim().slice(0, 40)}”`;
    const width = document.documentElement.clientWidth;
    if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
    const around = (it) => (it === document.body ? [] : [it, ...around(it.parentElement)]);
    for (const element of [...around(root), ...root.querySelectorAll("*:not(svg, svg *, option)")]) {
        if (!element.checkVisibility({ visibilityProperty: true })) continue;
        if (element.closest(".unseen, .clipped *")) continue;
        const box = element.getBoundingClientRect();
        if (element.offsetWidth <= 1) continue;
        if (box.right > width + 1 || box.left < -1) faults.push(`off the screen: ${name(element)}`);
        const isField = element.matches("input, select, textarea");
        const spills = element.clientWidth && element.scrollWidth > element.clientWidth + 9;
        if (spills && !isField && !element.matches(".clipped")) faults.push(`cut off: ${name(element)}`);
        const isTyped = isField && !element.matches("[type=radio], [type=checkbox], [type=file]");
        const zoomsAnIphone = isTyped && parseFloat(getComputedStyle(element).fontSize) < 16;
        if (zoomsAnIphone) faults.push(`text under 16 px: ${name(element)}`);
        const isTarget = isField || element.matches("button, summary, a:not(p a)");
        if (isTarget && Math.min(box.width, box.height) < 43.5) faults.push(`under 44 px: ${name(element)}`);
    }
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = new Range();
    const isBroken = () => new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (!parent.checkVisibility() || parent.closest(".unseen, .roomy, textarea")) continue;
        range.selectNodeContents(text);
        if (!isBroken()) continue;
        for (const word of text.data.matchAll(/[A-Za-zÀ-žА-яЁё]{2,24}/g)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (isBroken()) faults.push(`a word is broken: ${word[0]}`);
        }
    }
    return faults;
}"""

_IN_EACH_PANEL = f"""region => [...document.querySelectorAll(`${{region}} .panel`)].flatMap((panel) => {{
    panel.dataset.open = "";
    const faults = ({_GEOMETRY})(panel);
    delete panel.dataset.open;
    return faults;
}})"""

_AXE = Axe().axe_script

# Only serious and critical faults count, so the rules that can find neither are not run.
_AUDIT = """async (onlyColours) => {
    const isSlight = ({ impact }) => ["minor", "moderate"].includes(impact);
    const isLeftOut = (rule) => isSlight(rule) || (onlyColours && !rule.tags.includes("cat.color"));
    const off = axe._audit.rules.filter(isLeftOut).map(({ id }) => [id, { enabled: false }]);
    const rules = Object.fromEntries(off);
    return (await axe.run({ rules, resultTypes: ["violations"], selectors: false })).violations;
}"""

_UNFOLD = """async region => {
    const { drawInside } = await import(document.querySelector("link[href*='live.js']").href);
    const all = (selector) => [...document.querySelectorAll(`${region} ${selector}`)];
    for (let closed; (closed = all(":is(details:not([open]), .panel:not([data-open]))")).length; ) {
        closed.forEach((each) => each.setAttribute(each.matches(".panel") ? "data-open" : "open", ""));
        const lazy = closed.filter((each) => "lazy" in each.dataset);
        for (const each of lazy) if (!(await drawInside(each))) throw new Error("The stream was lost.");
    }
    all(".panel").forEach((panel) => delete panel.dataset.open);
}"""


def unfold(page, region):
    """Open each disclosure in the region, and have the server draw what is in them and in its panels."""
    page.evaluate(_UNFOLD, region)


def layout_faults(page):
    """A link inside a sentence may be small, and a `clipped` line may end in an ellipsis."""
    return page.evaluate(_GEOMETRY)


def panel_faults(page, region):
    """The layout faults of each panel in the region, opened in turn."""
    return page.evaluate(_IN_EACH_PANEL, region)


def accessibility_faults(page, only_colours=False):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE)
    return [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary'][:200]}"
        for violation in page.evaluate(_AUDIT, only_colours)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]
