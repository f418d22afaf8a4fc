"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe

SCRIPT = Axe().axe_script
# Only what is told is brought back: the whole report takes longer to carry than to make.
RUN = """async ([within, runOnly]) => {
  const options = { resultTypes: ["violations"], ...runOnly && { runOnly } };
  const { violations } = await axe.run({ include: [within] }, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id} ${node.html.slice(0, 150)} ${node.failureSummary}`));
}"""


def faults(page, within, only=None):
    """Under all of axe's rules, or only these tags or rules."""
    if page.evaluate("!window.axe"):
        page.evaluate(SCRIPT)
    return page.evaluate(RUN, [within, only])
