"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe

SCRIPT = Axe().axe_script
# A fifth of axe's time would go on reading the same few colours again and again.
READ_COLOURS_ONCE = """() => {
  const { Color } = axe.commons.color, { parseString } = Color.prototype, read = new Map();
  Color.prototype.parseString = function (text) {
    if (!read.has(text)) read.set(text, parseString.call(new Color(), text));
    const { r, g, b, alpha } = read.get(text);
    return Object.assign(this, { r, g, b, alpha });
  };
}"""
# Only what is told is brought back: the whole report takes longer to carry than to make.
RUN = """async ([within, options, measured]) => {
  measured ??= document.querySelectorAll(within);
  for (const part of measured) part.dataset.measured = "";
  const among = (kind) => `[data-measured]${kind}, [data-measured] *${kind}`;
  axe.configure({ rules: [
    { id: "color-contrast", selector: among("") },
    { id: "link-in-text-block", selector: among(":is(a[href], [role=link])") },
  ] });
  const { violations } = await axe.run(within, { resultTypes: ["violations"], ...options });
  for (const part of measured) delete part.dataset.measured;
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id} ${node.html.slice(0, 150)} ${node.failureSummary}`));
}"""
# Measuring colours is most of axe's work, and a long page repeats a few looks a thousand times.
# Words look alike if they and all around them are styled alike, and none is laid over another.
THREE_OF_EACH_LOOK = r"""(within) => {
  const styles = "color background opacity font textDecoration textShadow border".split(" ");
  const hasWords = ({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const [chosen, counts] = [[], new Map()];
  function visit(part, around) {
    const style = getComputedStyle(part);
    if (style.display === "none") return;
    const overlaid = /absolute|fixed/.test(style.position);
    const apart = overlaid || part.matches("svg, input, select, textarea, [data-cloth]");
    const look = `${around} ${part.tagName} ${hasWords(part)} ${styles.map((name) => style[name])}`;
    if (apart && part.checkVisibility()) return chosen.push(part);
    if (hasWords(part) && part.checkVisibility()) {
      counts.set(look, (counts.get(look) ?? 0) + 1);
      if (counts.get(look) <= 3) chosen.push(part);
    }
    for (const child of part.children) visit(child, look);
  }
  for (const part of document.querySelectorAll(within)) visit(part, "");
  return chosen;
}"""
COLOURS = ["color-contrast", "link-in-text-block"]


def faults(page, within, **options):
    """Under all of axe's rules, unless its own options choose among them."""
    return _run(page, within, options, None)


def sampled_faults(page, within, **options):
    """The same, with colours measured on three of each look. Each run reads the whole page anew."""
    return _run(page, within, options, page.evaluate_handle(THREE_OF_EACH_LOOK, within))


def colour_faults(page, within):
    return sampled_faults(page, within, runOnly=COLOURS)


def _run(page, within, options, measured):
    if page.evaluate("!window.axe"):
        page.evaluate(SCRIPT)
        page.evaluate(READ_COLOURS_ONCE)
    return page.evaluate(RUN, [within, options, measured])
