"""A stroke, caught while the balls run."""


def watch(table, game, angle, distance):
    """Play a stroke at the ordinary pace, and hold the balls as they start to run."""
    page = table.resume(game, people=(0, 1)).page
    page.emulate_media(reduced_motion="no-preference")
    table.pace("steady")
    page.evaluate(
        """() => {
          const { animate } = Element.prototype;
          Element.prototype.animate = function (...given) {
            const animation = animate.apply(this, given);
            if (this.closest(".balls")) animation.pause();
            return animation;
          };
        }"""
    )
    page.fill("[name=angle]", angle)
    page.fill("[name=distance]", distance)
    page.click("[data-strike]")
    page.wait_for_selector(".trail", state="attached")
    return lambda: page.evaluate("document.getAnimations().forEach(a => a.finish())")
